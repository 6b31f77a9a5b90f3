"""Bots playing one game to its end."""

from collections.abc import Callable, Mapping

from wkrules.bots.seating import BotError, bot_class, play_bots
from wkrules.documents import printable
from wkrules.engine import kernel
from wkrules.engine.game import Game
from wkrules.engine.host import Host
from wkrules.engine.setting import Setting
from wkrules.errors import WkrulesError
from wkrules.scenario.recording import Given

MAX_TURNS = 200
"""For a game with no last turn."""
MAX_ORDERS_A_TURN = 5_000


class Endless(WkrulesError):
    """A game was stopped because it showed no sign of ending."""


def played_seats(setting: Setting) -> list[str]:
    return [seat for seat in setting.seats if seat not in setting.automatic]


def finish(
    world: Host,
    bots: Mapping[str, str],
    on_order: Callable[[Given], None],
    max_turns: int | None = None,
) -> None:
    """Play on with a bot, by name, in each seat. Raises Endless, BotError or EffectError.

    `on_order` hears each order before it is applied, so the last may be the one at fault.
    """
    last = max_turns or world.rules.options.get("turns") or MAX_TURNS
    try:
        seated = {seat: bot_class(name)() for seat, name in bots.items()}
    except BotError:
        raise
    except Exception as error:
        raise BotError(printable(f"cannot make a bot: {type(error).__name__}: {error}")) from error
    kernel.begin(world)
    turn, count = -1, 0
    for player, order in play_bots(Game(world), seated, world.state.seed):
        now = world.state.turn
        turn, count = now, count + 1 if now == turn else 1
        if turn > last:
            raise Endless(f"the game was still going after {last:,} turns, and was stopped")
        if count > MAX_ORDERS_A_TURN:
            raise Endless(f"turn {turn} was still going after {MAX_ORDERS_A_TURN:,} orders")
        on_order((player, order))
