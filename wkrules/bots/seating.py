"""Finding bots by name, and letting them play."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from random import Random

from wkrules.bots.situation import Bot, Situation
from wkrules.documents import did_you_mean, printable
from wkrules.engine.game import Game
from wkrules.engine.orders import IllegalOrder, MalformedOrder, Order
from wkrules.errors import WkrulesError

PERSON = "person"
"""In place of a bot's name."""
SHIPPED = {
    "random": "wkrules.bots.random_bot:RandomBot",
    "greedy": "wkrules.bots.greedy:GreedyBot",
    "search": "wkrules.bots.search:SearchBot",
}


class BotError(WkrulesError):
    """A bot cannot be found, or it failed, or gave an order that is not legal."""


def bot_class(name: str) -> Callable[[], Bot]:
    """A shipped bot, or `module:Class`, whose module may be in the working folder."""
    module, colon, attribute = SHIPPED.get(name.lower(), name).partition(":")
    if not colon:
        hint = did_you_mean(name, SHIPPED)
        raise BotError(printable(f"no bot is called `{name}`; {hint} (or write module:Class)"))
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        found: Callable[[], Bot] = getattr(import_module(module.removesuffix(".py")), attribute)
    except Exception as error:
        raise BotError(printable(f"cannot load the bot `{name}`: {_fault(error)}")) from error
    if not callable(getattr(found, "decide", None)):
        raise BotError(printable(f"`{name}` needs a method `decide(self, situation)`"))
    return found


def play_bots(game: Game, bots: Mapping[str, Bot], seed: int) -> Iterator[tuple[str, Order]]:
    """Play until the game is over or waits only for players with no bot.

    Yields each player and order just before it is applied. A bot's random stream depends on `seed`
    and its seat alone.
    """
    streams = {player: Random(f"{seed} {player}") for player in bots}
    while player := next(filter(bots.__contains__, game.waiting_for), None):
        try:
            answer = bots[player].decide(Situation(game, player, streams[player]))
            order = Order.parse(answer) if isinstance(answer, str) else answer
        except Exception as error:
            raise BotError(printable(f"{player}'s bot failed: {_fault(error)}")) from error
        yield player, order
        try:
            game.apply(player, order)
        except (IllegalOrder, MalformedOrder) as error:
            raise BotError(printable(f"{player}'s bot gave `{order}`: {error}")) from error


def _fault(error: Exception) -> str:
    """The error, and the line that raised it."""
    trace, place = error.__traceback__, ""
    while trace:
        file = trace.tb_frame.f_code.co_filename
        if "importlib" not in file and file != __file__:
            place = f" (at {file}:{trace.tb_lineno})"
        trace = trace.tb_next
    return f"{type(error).__name__}: {error}{place}"
