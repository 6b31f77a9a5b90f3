"""Who plays each seat, and asking the bots among them."""

from collections.abc import Iterable, Mapping
from random import Random

import click

from wkrules.bots.seating import SHIPPED, BotError, bot_class
from wkrules.bots.situation import Bot, Situation
from wkrules.cli.playing import seat_named
from wkrules.documents import printable
from wkrules.engine.orders import Order
from wkrules.scenario.loading import Loaded
from wkrules.scenario.saves import SavedGame

PERSON = "person"


def seating(loaded: Loaded, options: Iterable[str], kept: Mapping[str, str]) -> dict[str, str]:
    """From `--bot SEAT=NAME` and `--bot NAME`, then from a save, and otherwise a person."""
    setting, named = loaded.setting, dict[str | None, str]()
    for option in options:
        word, equals, name = option.rpartition("=")
        seat = seat_named(loaded, word, "--bot") if equals else None
        if seat in setting.automatic:
            raise _bad(f"{seat} plays itself in this scenario")
        if seat in named:
            raise _bad(f"{seat or 'every seat'} is given twice; write SEAT=NAME once a seat")
        named[seat] = name.lower() if name.lower() in (*SHIPPED, PERSON) else name
    seats = {
        seat: named.get(seat, named.get(None, kept.get(seat, PERSON)))
        for seat in setting.seats
        if seat not in setting.automatic
    }
    for seat, name in seats.items():
        if name not in (*SHIPPED, PERSON, *named.values()):  # A save must not make Python run.
            raise _bad(
                f"this game seats the bot `{name}`; to run that code, add --bot {seat}={name}"
            )
        try:
            if name != PERSON:
                bot_class(name)
        except BotError as error:
            raise _bad(f"{error}; `--bot {seat}={PERSON}` seats a person") from None
    return seats


def _bad(message: str) -> click.BadParameter:
    return click.BadParameter(printable(message), param_hint="--bot")


class Bots:
    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._made: dict[tuple[str, str], Bot] = {}

    def ask(self, player: str, name: str) -> Order:
        """What the bot would do in that seat. The same game gets the same answer when resumed."""
        saved, make = self._saved, bot_class(name)
        random = Random(f"{saved.seed} {player} {len(saved.orders)}")
        try:
            if (player, name) not in self._made:
                self._made[player, name] = make()
            answer = self._made[player, name].decide(Situation(saved.game, player, random))
            return answer if isinstance(answer, Order) else Order.parse(answer)
        except Exception as error:
            raise BotError(printable(f"{type(error).__name__}: {error}")) from error
