"""The odds of a battle in a game under way, from what one player knows."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from wkrules.analysis.odds import plain_order
from wkrules.effects import EffectError
from wkrules.engine import Game, Given, Order, Sandbox, ScriptedGame

BATTLES = 60
_MOST_ORDERS = 600
"""For one imagined game, on its way to the battle and in it."""


class Prospect(NamedTuple):
    chance: float
    """That the player's side is left holding the hex."""
    lost: float
    """Steps, by the player's side."""
    dealt: float
    """Steps lost by their enemies."""


def attack_odds(game: Game, player: str, hex_: str, orders: Sequence[Order]) -> Prospect | None:
    """If the player gives these orders and nobody else moves. None if no battle comes of it.

    Each battle is fought in a game of its own, with the hidden blocks and the dice made up.
    """
    sightings, fought = game.sightings(player), []
    for number in range(BATTLES):
        try:
            imagined = Sandbox.imagine(game, player, Random(number), sightings)
            for order in orders:
                if not imagined.check(player, order):
                    imagined.try_order(player, order)
            if result := _fight(ScriptedGame.of(imagined), player, hex_):
                fought.append(result)
        except EffectError:  # A made-up game can go wrong where the real one would not.
            continue
    return Prospect(*map(fmean, zip(*fought, strict=True))) if fought else None


def _fight(game: ScriptedGame, player: str, hex_: str) -> Prospect | None:
    before, turn, given = game.blocks_at(hex_), game.turn, 0
    if hex_ not in game.battles:
        return None
    friends = {one for one, side in game.sides.items() if side == game.sides[player]}
    began = False

    def is_over() -> bool:
        nonlocal began
        battle, began = game.battles.get(hex_), began or game.battle == hex_
        is_decided = battle is None or battle.keeper is not None
        return is_decided or (began and game.battle != hex_) or game.turn > turn + 1

    def answer() -> Given | None:
        nonlocal given
        given += 1
        asked, order = plain_order(game)
        if order.verb == "fight" and not game.check(asked, this_one := Order("fight", (hex_,))):
            order = this_one
        return (asked, order) if given < _MOST_ORDERS else None

    game.run(answer, until=is_over)
    if not began or given >= _MOST_ORDERS:
        return None
    losses = {True: 0, False: 0}
    for block in before:
        after = game.blocks.get(block.name)
        left = after.steps if after and after.owner == block.owner else 0
        losses[block.owner in friends] += max(0, block.steps - left)
    holders = set(game.occupants.get(hex_, ()))
    return Prospect(bool(holders) and holders <= friends, losses[True], losses[False])
