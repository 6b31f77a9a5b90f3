"""Functions that change the gold that a player has for raising an army."""

from wkrules.effects import NUMBER, Names, Parameter
from wkrules.effects.limits import MAX_NUMBER
from wkrules.engine.model.state import added
from wkrules.engine.model.world import World
from wkrules.engine.rules.setup import gold_left, has_budget
from wkrules.engine.vocabulary.registry import PLAYERS, VOCABULARY
from wkrules.messages import Message

_PLAYERS, _AMOUNT = Parameter("players", PLAYERS), Parameter("amount", NUMBER)


def _change(world: World, player: str, amount: int) -> int:
    if world.state.turn:
        world.pass_over(Message("nothing.set_up_over"))
        return 0
    has_one, this_turn = has_budget(world, player), world.state.this_turn
    left = gold_left(world, player) if has_one else 0
    change = min(max(amount, -left), MAX_NUMBER - left)
    if change and not has_one:  # The cost of their listed blocks does not come out of it.
        this_turn.budgeted |= {player}
        this_turn.gold_spent = {**this_turn.gold_spent, player: 0}
    if change:
        this_turn.gold_spent = added(this_turn.gold_spent, player, -change)
        data = {"player": player, "change": change, "gold": left + change}
        world.emit("budget", data, world.allies[player])
    return change


@VOCABULARY.function(_PLAYERS, _AMOUNT)
def give_budget(world: World, names: Names, players: tuple[str, ...], amount: int) -> None:
    """Add to each player's gold for raising an army. It does nothing once turn 1 has begun."""
    for player in players:
        _change(world, player, max(amount, 0))


@VOCABULARY.function(_PLAYERS, _AMOUNT, returns=NUMBER, acts=True)
def take_budget(world: World, names: Names, players: tuple[str, ...], amount: int) -> int:
    """Take up to that much of each player's `budget`. Gives the gold taken in all."""
    return -sum(_change(world, player, -max(amount, 0)) for player in players)
