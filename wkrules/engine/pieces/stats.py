"""A block's stats, after modifiers."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from wkrules.content.model import FULL_STRENGTH, Rating
from wkrules.effects.limits import MAX_DICE
from wkrules.engine.hooks.modifiers import about, ask
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World

UNNAMED = ""
"""The name of a block that does not exist yet."""


def _within(value: int, least: int = 0, most: int = sys.maxsize) -> int:
    return least if value < least else most if value > most else value


def printed_rating(world: World, block: Block) -> Rating:
    weapon = world.rules.artifacts[block.wielding].rating if block.wielding else None
    return weapon or world.rules.units[block.unit].rating


def firepower(world: World, block: Block) -> int:
    return _within(about(world, "firepower", printed_rating(world, block).firepower, block))


def rank(world: World, block: Block) -> int:
    printed = printed_rating(world, block)
    plus = printed.plus if block.wielding else about(world, "plus", printed.plus, block)
    return _within(about(world, "rank", printed.rank + printed.plus - plus, block), 1, 8)


def rating(world: World, block: Block) -> Rating:
    return Rating.of_rank(rank(world, block), firepower(world, block))


def dice(world: World, block: Block) -> int:
    return _within(about(world, "dice", block.steps, block), 0, MAX_DICE)


def move(world: World, block: Block) -> int:
    return _within(about(world, "move", world.rules.units[block.unit].move, block))


def max_steps(world: World, block: Block) -> int:
    most = about(world, "max_steps", world.rules.units[block.unit].steps, block)
    return _within(most, 1, FULL_STRENGTH)


def step_cost(world: World, block: Block) -> int:
    return _within(about(world, "step_cost", world.rules.units[block.unit].cost, block))


def spells(world: World, block: Block) -> tuple[str, ...]:
    return about(world, "spells", world.rules.units[block.unit].spells, block)


def stands(world: World, block: Block, hex_: str) -> bool:
    if block.carrier and hex_ == block.hex:
        return True
    return ask(world, "stands", True, block, hex_)


@contextmanager
def trial_block(world: World, unit: str, player: str, hex_: str) -> Iterator[Block]:
    """A one-step block to ask questions about, before there is one."""
    outer, world.trial_block = world.trial_block, Block(UNNAMED, unit, player, hex_, 1, 0)
    try:
        yield world.trial_block
    finally:
        world.trial_block = outer
