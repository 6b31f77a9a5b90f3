"""Whether a game needs schemes, and how much thought it can be given."""

from collections.abc import Sequence
from typing import NamedTuple

from wkrules import Sandbox
from wkrules.bots.arithmetic import add_up
from wkrules.bots.stakes import SCORING
from wkrules.bots.ways import BARRED, Ways


class Effort(NamedTuple):
    """In turns played out."""

    first: int
    each_turn: int
    horizon: int


_DEEP, _FAIR, HASTY = Effort(4_000, 300, 12), Effort(1_500, 150, 12), Effort(150, 50, 5)
_FEW_BLOCKS, _FEW_UNOPPOSED = 10, 16
"""With no more on the map a scheme is likely to hold."""
_GOLD_A_BLOCK = 4


def enemies_of(game: Sandbox, player: str) -> list[str]:
    return [other for other in game.turn_order if game.sides[other] != game.sides[player]]


def marching_steps(game: Sandbox, player: str) -> int:
    return add_up([block.steps for block in game.blocks_of(player) if game.move(block)])


def has_opponents(game: Sandbox, player: str) -> bool:
    """Whether enemies who think for themselves could do much about a scheme."""
    thinking = [one for one in enemies_of(game, player) if game.config.seats[one].kind == "player"]
    return is_a_match(game, player, thinking)


def is_a_match(game: Sandbox, player: str, others: Sequence[str]) -> bool:
    theirs = add_up([marching_steps(game, enemy) for enemy in others])
    return 2 * theirs > marching_steps(game, player)


def effort_for(game: Sandbox, player: str) -> Effort:
    blocks = len(game.blocks) + [b.status for b in game.off_map.values()].count("waiting")
    blocks += game.budget(player) // _GOLD_A_BLOCK
    if is_a_match(game, player, enemies_of(game, player)):
        return _FAIR if blocks <= _FEW_BLOCKS else HASTY
    if blocks > _FEW_UNOPPOSED:
        return HASTY
    return _DEEP if has_own_ends(game) else _FAIR


def has_own_ends(game: Sandbox) -> bool:
    return bool(game.rules.objectives) or not game.rules.hooks.isdisjoint(SCORING)


def can_end_it(game: Sandbox, player: str) -> bool:
    """Whether some objective would win the game for the player, or lose it for an enemy."""
    return any(
        objective.wins == (game.sides[who] == game.sides[player])
        for objective in game.rules.objectives.values()
        for who in game.leaning(objective.id)
    )


def needs_schemes(game: Sandbox, player: str) -> bool:
    """A plain fight for cities needs none, unless it is small and its rules may hold a trick."""
    if has_own_ends(game):
        return True
    if effort_for(game, player) == HASTY or has_opponents(game, player):
        return False
    ways = Ways(player)
    return bool(game.rules.special_rules or game.board.sites) or any(
        ways.toward(game, block, city).get(block.hex, BARRED) >= BARRED
        for block in game.blocks_of(player)
        for city in game.board.cities
    )
