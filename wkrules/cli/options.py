"""Options that several commands take, and how a value is refused."""

from collections.abc import Callable
from typing import Any

import click

pack_option = click.option(
    "--pack",
    "packs",
    multiple=True,
    metavar="PATH",
    help="Add a pack, by path or id. May be repeated.",
)
failures_option = click.option(
    "--failures",
    default="failed-games",
    metavar="FOLDER",
    help="Where games that fail are saved. Default failed-games.",
)
max_turns_option = click.option(
    "--max-turns",
    type=click.IntRange(1),
    metavar="N",
    help="Call a game endless after this turn. Default: its last, or 200.",
)
lang_option = click.option(
    "--lang",
    envvar="WKRULES_LANG",
    metavar="CODE",
    help="The language to tell it in, such as zh-TW. Default: WKRULES_LANG, or English.",
)
army_option = click.option(
    "--army",
    "armies",
    multiple=True,
    metavar="SEAT=ARMY",
    help="Field another army there, with listed blocks taken by role. May be repeated.",
)


def by_file_options(command: Any) -> Any:
    """`--as` and `--accept`."""
    seats = click.option(
        "--as",
        "own",
        multiple=True,
        metavar="SEAT",
        help="Play only this seat, and pass the save on to the others. May be repeated.",
    )
    accept = click.option(
        "--accept",
        is_flag=True,
        help="With --as, take a save that does not go on from the one that you last saw.",
    )
    return seats(accept(command))


def runner_options(command: Any) -> Any:
    """Where games are played: `--jobs`, `--patience` and `--scheduler`."""
    jobs = click.option(
        "--jobs",
        type=click.IntRange(1, 256),
        metavar="J",
        help="Games to play at once. Default: one for each core.",
    )
    patience = click.option(
        "--patience",
        type=click.IntRange(1),
        metavar="SECONDS",
        help="Give a game up if one order takes this long. Default 300.",
    )
    scheduler = click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
    return jobs(patience(scheduler(command)))


def seed_option(help: str, **more: Any) -> Callable[[Any], Any]:
    """A recording holds its seed, so it must be one that a scenario may have."""

    def check(context: click.Context, option: click.Parameter, seed: int | None) -> int | None:
        if seed is not None and not -(2**63) <= seed <= 2**64:
            raise click.BadParameter("it must be from -2^63 to 2^64")
        return seed

    return click.option("--seed", type=int, callback=check, help=help, **{"metavar": "N", **more})


def bot_option(metavar: str, help: str) -> Callable[[Any], Any]:
    return click.option("--bot", "bots", multiple=True, metavar=metavar, help=help)


def bad_value(option: str, message: str) -> click.BadParameter:
    """The message may quote what was typed, so its control characters are escaped."""
    from wkrules.documents import printable

    return click.BadParameter(printable(message), param_hint=option)
