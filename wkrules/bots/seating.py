"""Finding bots by name, and letting them play."""

import os
import random
import sys
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import redirect_stdout
from importlib import import_module
from typing import Self, cast

from wkrules.bots.situation import Bot, Situation
from wkrules.documents import did_you_mean, printable
from wkrules.effects import EffectError
from wkrules.engine import Game, IllegalOrder, MalformedOrder, Order, as_order
from wkrules.errors import WkrulesError
from wkrules.messages import Message
from wkrules.scenario.seats import PERSON

SHIPPED = {
    "random": "wkrules.bots.random_bot:RandomBot",
    "greedy": "wkrules.bots.greedy:GreedyBot",
    "search": "wkrules.bots.search:SearchBot",
}
HINTS_FROM = "greedy"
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


class Bots:
    """The bots of one game. Every command seeds and asks them here, so all play the same game.

    Each seat has its own random stream. A bot's memory is not saved, so a game that is resumed
    after `orders_given` orders has new bots, and new streams that the save alone decides.
    """

    def __init__(self, bots: Mapping[str, Bot], seed: int, orders_given: int = 0) -> None:
        self.seated = bots
        self._wishes: dict[str, Order | BotError] = {}
        """What came of asking a bot if it would act out of turn, kept for `ask`."""
        resumed = f" {orders_given}" if orders_given else ""
        self._streams = {player: random.Random(f"{seed} {player}{resumed}") for player in bots}

    @classmethod
    def named(cls, seats: Mapping[str, str], seed: int, orders_given: int = 0) -> Self:
        """`seats` gives each player's bot by name, or PERSON."""
        names = {player: name for player, name in seats.items() if name != PERSON}
        if any(name.lower() not in SHIPPED for name in names.values()):
            random.seed(seed)  # A user's bot may draw from the module's own stream.
        return cls({player: make_bot(name) for player, name in names.items()}, seed, orders_given)

    def next_to_play(self, game: Game, but: Container[str] = ()) -> str | None:
        """Of several bots that have a decision, they go one after another.

        One that wants to act out of turn goes before them.
        """
        if game.out_of_turn_verbs and (player := self._interrupter(game, but)):
            return player
        for player in game.waiting_for:
            if player in self.seated and player not in but:
                return player
        return None

    def _interrupter(self, game: Game, but: Container[str]) -> str | None:
        for player, bot in self.seated.items():
            wish = self._wishes.pop(player, None)
            if player in game.waiting_for or player in but or not hasattr(bot, "interrupt"):
                continue
            if legal := game.legal_orders(player):
                try:
                    wish = wish if wish in legal else self._answer(bot.interrupt, game, player)
                except BotError as error:
                    wish = error
                if wish:
                    self._wishes[player] = wish
                    return player
        return None

    def ask(self, game: Game, player: str) -> Order:
        """The bot's order, which may yet be illegal. Whatever else it does is a BotError."""
        wish = self._wishes.pop(player, None)
        if isinstance(wish, BotError):
            raise wish
        decide = self.seated[player].decide
        return wish or cast(Order, self._answer(lambda one: as_order(decide(one)), game, player))

    def aims(self, player: str) -> list[str | Message] | None:
        """What the bot says that it is trying to do; None if it has no `explain`."""
        if (explain := getattr(self.seated[player], "explain", None)) is None:
            return None
        try:
            said = explain() or ()
            aims = [said] if isinstance(said, (str, Message)) else list(said)
            words = [str(one) for one in aims]  # So that a faulty one is the bot's fault.
            return [a if isinstance(a, Message) else w for a, w in zip(aims, words, strict=True)]
        except _FAULTS as error:
            message = f"{player}'s bot failed to explain itself: {_fault(error)}"
            raise BotError(printable(message)) from error

    def _answer(
        self, bot: Callable[[Situation], Order | str | None], game: Game, player: str
    ) -> Order | None:
        try:
            order = bot(Situation(game, player, self._streams[player]))
            given = None if order is None else as_order(order)
        except _FAULTS as error:
            if isinstance(error, EffectError) and not _is_broken(game, player):
                failed = f"{player}'s bot did not catch an error in a game that it imagined"
                raise BotError(printable(f"{failed}: {error.problems[0].message}")) from None
            raise BotError(printable(f"{player}'s bot failed: {_fault(error)}")) from error
        if given and given.verb.lower() in (game.resignation(player).verb, "/resign"):
            raise BotError(printable(f"{player}'s bot gave `{given}`, but a bot may not resign"))
        return given

    def play(self, game: Game) -> Iterator[tuple[str, Order]]:
        """Play until the game is over or waits only for people.

        Yields each player and order just before it is applied.
        """
        while player := self.next_to_play(game):
            order = self.ask(game, player)
            yield player, order
            try:
                game.submit(player, order)
            except (IllegalOrder, MalformedOrder) as error:
                raise BotError(printable(f"{player}'s bot gave `{order}`: {error}")) from error


def advice(game: Game, player: str, name: str, seed: int, orders_given: int) -> Order:
    """What a new bot would do in a person's place. The seated bots' streams are not touched."""
    return Bots.named({player: name}, seed, orders_given).ask(game, player)


def _is_broken(game: Game, player: str) -> bool:
    """Whether the rules go wrong in what the real game tells the player."""
    try:
        game.view(player)
        game.legal_orders(player)
        if decision := game.decision(player):
            _ = decision.options, decision.prices, decision.held_back
    except EffectError:
        return True
    return False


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
