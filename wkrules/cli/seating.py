"""Who plays each seat, by `--bot SEAT=NAME` and `--bot NAME`."""

from collections.abc import Iterable, Mapping

import click

from wkrules.bots.seating import SHIPPED, BotError, bot_class
from wkrules.cli.arguments import seat_named
from wkrules.cli.options import bad_value
from wkrules.documents import printable
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.seats import PERSON


def bots_named(
    loaded: LoadedScenario, options: Iterable[str], default: str | None = None
) -> dict[str, str]:
    """A bot for every seat that needs a player."""
    named, seats = _named(loaded, options), loaded.config.played
    default = named.get(None, default)
    if default is None and (empty := [seat for seat in seats if seat not in named]):
        hint = f"add `--bot {empty[0]}=greedy`, or `--bot greedy` for every seat left"
        raise click.UsageError(printable(f"no bot plays {', '.join(empty)}; {hint}"))
    for bot in named.values():
        _check(bot)
    return {seat: named.get(seat, default or "") for seat in seats}


def seating(
    loaded: LoadedScenario, options: Iterable[str], kept: Mapping[str, str]
) -> dict[str, str]:
    """Each seat as the options have it, or else as a save kept it, or else a person."""
    named = _named(loaded, options)
    seats = {
        seat: named.get(seat, named.get(None, kept.get(seat, PERSON)))
        for seat in loaded.config.played
    }
    for seat, name in seats.items():
        if name not in (*SHIPPED, PERSON, *named.values()):  # A save must not make Python run.
            raise bad_value(
                "--bot",
                f"this game seats the bot `{name}`; to run that code, add --bot {seat}={name}",
            )
        if name != PERSON:
            _check(name, f"; `--bot {seat}={PERSON}` seats a person")
    return seats


def _named(loaded: LoadedScenario, options: Iterable[str]) -> dict[str | None, str]:
    """Under None, the name for every seat left."""
    named: dict[str | None, str] = {}
    for option in options:
        word, equals, name = option.rpartition("=")
        if equals and loaded.chapter and loaded.chapter.is_seated_elsewhere(word, loaded.config):
            continue
        seat = seat_named(loaded, word, "--bot") if equals else None
        if seat in loaded.config.automatic:
            raise bad_value("--bot", f"{seat} plays itself in this scenario")
        if seat in named:
            raise bad_value(
                "--bot", f"{seat or 'every seat'} is given twice; write SEAT=NAME once a seat"
            )
        named[seat] = name.lower() if name.lower() in (*SHIPPED, PERSON) else name
    return named


def _check(bot: str, hint: str = "") -> None:
    try:
        bot_class(bot)
    except BotError as error:
        raise bad_value("--bot", f"{error}{hint}") from None
