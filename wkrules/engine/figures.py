"""A block's figures as they stand, after modifiers."""

from collections.abc import Iterator
from contextlib import contextmanager

from wkrules.content.model import Rating
from wkrules.effects.limits import MAX_DICE
from wkrules.engine.questions import about, ask
from wkrules.engine.state import Block
from wkrules.engine.world import World

LETTERS = "ABCD"
SKETCH = ""
"""The name of a block that does not exist yet."""


def printed_rating(world: World, block: Block) -> Rating:
    weapon = world.rules.artifacts[block.wielding].rating if block.wielding else None
    return weapon or world.rules.units[block.unit].rating


def firepower(world: World, block: Block) -> int:
    return max(0, about(world, "firepower", printed_rating(world, block).firepower, block))


def rank(world: World, block: Block) -> int:
    """1 for A+, 2 for A, and so on to 8 for D."""
    letter, plus, _ = printed_rating(world, block)
    if not block.wielding:
        plus = about(world, "plus", plus, block)
    return min(max(about(world, "rank", 2 * LETTERS.index(letter) + 2 - plus, block), 1), 8)


def rating(world: World, block: Block) -> Rating:
    place = rank(world, block) - 1
    return Rating(LETTERS[place // 2], place % 2 == 0, firepower(world, block))


def dice(world: World, block: Block) -> int:
    return min(max(about(world, "dice", block.steps, block), 0), MAX_DICE)


def move(world: World, block: Block) -> int:
    return max(0, about(world, "move", world.rules.units[block.unit].move, block))


def max_steps(world: World, block: Block) -> int:
    return min(max(about(world, "max_steps", world.rules.units[block.unit].steps, block), 1), 4)


def step_cost(world: World, block: Block) -> int:
    return max(0, about(world, "step_cost", world.rules.units[block.unit].cost, block))


def spells(world: World, block: Block) -> tuple[str, ...]:
    return about(world, "spells", world.rules.units[block.unit].spells, block)


def stands(world: World, block: Block, hex_: str) -> bool:
    return ask(world, "stands", True, block, hex_)


@contextmanager
def sketched(world: World, unit: str, player: str, hex_: str) -> Iterator[Block]:
    """A one-step block to ask questions about, before there is one."""
    outer, world.sketch = world.sketch, Block(SKETCH, unit, player, hex_, 1, 0)
    try:
        yield world.sketch
    finally:
        world.sketch = outer
