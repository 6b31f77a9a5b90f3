"""Finding bots by name, and letting them play."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import redirect_stdout
from importlib import import_module
from random import Random

from wkrules.bots.situation import Bot, Situation
from wkrules.documents import did_you_mean, printable
from wkrules.engine.game import Game
from wkrules.engine.model.orders import IllegalOrder, MalformedOrder, Order, as_order
from wkrules.errors import WkrulesError

PERSON = "person"
"""In place of a bot's name."""
SHIPPED = {
    "random": "wkrules.bots.random_bot:RandomBot",
    "greedy": "wkrules.bots.greedy:GreedyBot",
    "search": "wkrules.bots.search:SearchBot",
}
_FAULTS = (Exception, SystemExit)
"""A bot is anyone's code, and may even try to end the program."""


class BotError(WkrulesError):
    """A bot cannot be found, or it failed, or gave an order that is not legal."""


def bot_class(name: str) -> Callable[[], Bot]:
    """A shipped bot, or `module:Class`, whose module may be in the working folder."""
    module, colon, attribute = SHIPPED.get(name.lower(), name).partition(":")
    if not colon:
        hint = did_you_mean(name, SHIPPED)
        raise BotError(printable(f"no bot is called `{name}`; {hint} (or write module:Class)"))
    if module.startswith(".") or "/" in module or "\\" in module:
        hint = "write module:Class, for a module in the working folder or on PYTHONPATH"
        raise BotError(printable(f"`{name}` is a path; {hint}"))
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        with redirect_stdout(sys.stderr):  # What a bot prints is not the report.
            found: Callable[[], Bot] = getattr(import_module(module.removesuffix(".py")), attribute)
    except _FAULTS as error:
        raise BotError(printable(f"cannot load the bot `{name}`: {_fault(error)}")) from error
    if not callable(getattr(found, "decide", None)):
        raise BotError(printable(f"`{name}` needs a method `decide(self, situation)`"))
    return found


def make_bot(name: str) -> Bot:
    make = bot_class(name)
    try:
        return make()
    except _FAULTS as error:
        raise BotError(printable(f"cannot make the bot `{name}`: {_fault(error)}")) from error


def ask(bot: Bot, situation: Situation) -> Order:
    """The bot's order, which may yet be illegal. Whatever else it does is a BotError."""
    try:
        return as_order(bot.decide(situation))
    except _FAULTS as error:
        raise BotError(printable(f"{situation.player}'s bot failed: {_fault(error)}")) from error


def play_bots(game: Game, bots: Mapping[str, Bot], seed: int) -> Iterator[tuple[str, Order]]:
    """Play until the game is over or waits only for players with no bot.

    Yields each player and order just before it is applied. A bot's random stream depends on `seed`
    and its seat alone.
    """
    streams = {player: Random(f"{seed} {player}") for player in bots}
    while player := next(filter(bots.__contains__, game.waiting_for), None):
        order = ask(bots[player], Situation(game, player, streams[player]))
        yield player, order
        try:
            game.apply(player, order)
        except (IllegalOrder, MalformedOrder) as error:
            raise BotError(printable(f"{player}'s bot gave `{order}`: {error}")) from error


def _fault(error: BaseException) -> str:
    """The error, and the line that raised it."""
    if isinstance(error, MalformedOrder):
        return str(error)
    trace, place = error.__traceback__, ""
    while trace:
        file = trace.tb_frame.f_code.co_filename
        if "importlib" not in file and file != __file__:
            place = f" (at {file}:{trace.tb_lineno})"
        trace = trace.tb_next
    return f"{type(error).__name__}: {error}{place}"
