"""Functions that harm and heal."""

from collections.abc import Iterator

from wkrules.content.kinds import BLOCK
from wkrules.content.model import FULL_STRENGTH
from wkrules.effects import NUMBER, Names, Parameter
from wkrules.effects.limits import MAX_DICE
from wkrules.engine.hooks.modifiers import about
from wkrules.engine.model import dice
from wkrules.engine.model.state import ELIMINATED, WAITING, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import losses, placing
from wkrules.engine.rules.battle.hits import Hits, is_spell_proof
from wkrules.engine.rules.battle.retreat import Rout
from wkrules.engine.rules.battle.rounds import deal
from wkrules.engine.rules.magic import MAGIC, SPELL
from wkrules.engine.vocabulary.registry import BLOCKS, VOCABULARY
from wkrules.messages import Message

_function = VOCABULARY.function
EACH = Parameter("block", BLOCKS)
_STEPS = Parameter("steps", NUMBER)
_TARGET = Parameter("target", BLOCKS, None)
_BY = Parameter("by", BLOCK, "")


def on_map(world: World, names: tuple[str, ...], *, or_waiting: bool = False) -> Iterator[Block]:
    """Each block as it is when its turn comes; those off the map are passed over."""
    world.spent += len(names)
    for name in names:
        block = world.state.blocks.get(name) or world.state.off_map.get(name)
        if block and (name in world.state.blocks or (or_waiting and block.status == WAITING)):
            yield block
        else:
            world.pass_over(Message("nothing.off_map", block=name))


def allowed(world: World, why_not: Message | None) -> bool:
    if why_not:
        world.pass_over(why_not)
    return why_not is None


def _in_battle(world: World, names: Names, blocks: tuple[str, ...]) -> Iterator[Block]:
    """Those that the effect can touch in the battle being fought."""
    for block in on_map(world, blocks):
        if not world.is_fighting(block):
            world.pass_over(Message("nothing.not_fighting", block=block.name))
        elif MAGIC in names and is_spell_proof(world, block):
            world.pass_over(Message("nothing.spell_proof", block=block.name))
        else:
            yield block


def own_block(world: World, names: Names) -> Block | None:
    holder = names.get("self") or ""
    return world.state.blocks.get(holder) or world.state.off_map.get(holder)


def _striker(world: World, names: Names, by: str | None) -> Block | None:
    return world.block(by) if by else own_block(world, names)


@_function(
    Parameter("dice", NUMBER),
    Parameter("firepower", NUMBER),
    _TARGET,
    _BY,
    returns=NUMBER,
    acts=True,
    in_battle=True,
)
def strike(
    world: World,
    names: Names,
    count: int,
    firepower: int,
    target: tuple[str, ...] | None,
    by: str | None,
) -> int:
    """Roll in the battle being fought, and give the number of hits. They fall on the enemies of
    `self`, or only on `target`. With `by`, another block strikes in its place, and the hits are
    not a spell's. Outside battle nothing is rolled."""
    if by is None:
        world.pass_over(Message("nothing.none", name="by"))
        return 0
    if world.state.revealed is None:
        world.pass_over(Message("nothing.no_battle"))
        return 0
    rolled = dice.roll_for_effect(world, names, max(count, 0))
    hits, striker = sum(die <= firepower for die in rolled), _striker(world, names, by)
    world.spent += len(rolled) // 10
    data = {"dice": list(rolled), "firepower": firepower, "hits": hits}
    seen = striker and world.witnesses(striker) is None
    aimed = target and [b.name for b in on_map(world, target) if world.is_fighting(b)]
    world.emit(
        "strike",
        {"block": striker.name if striker and seen else None, **data, "targets": aimed or None},
    )
    deal_hits(world, names, hits, target, by)
    return hits


@_function(Parameter("hits", NUMBER), _TARGET, _BY, in_battle=True)
def deal_hits(
    world: World, names: Names, hits: int, target: tuple[str, ...] | None, by: str | None
) -> None:
    """As `strike`, with no roll."""
    striker = _striker(world, names, by)
    if by and by != names.get("self"):
        names = {}
    if by is None:
        world.pass_over(Message("nothing.none", name="by"))
        return
    if world.state.revealed is None:
        world.pass_over(Message("nothing.no_battle"))
        return
    if target == ():
        world.pass_over(Message("nothing.empty", name="target"))
    elif target and world.tracing:
        # Only to tell of them: the rest of the body may bring one in before the hits land.
        list(_in_battle(world, names, target))
    if hits > 0 and target != ():
        hits, world.spent = min(hits, MAX_DICE), world.spent + 10
        name, player = (striker.name, striker.owner) if striker else (None, None)
        deal(world, Hits(hits, name, player, target, MAGIC in names, names.get(SPELL)))


@_function(EACH, in_battle=True)
def rout(world: World, names: Names, blocks: tuple[str, ...]) -> None:
    """Make blocks in the battle being fought retreat at once, if they are `movable`."""
    for block in _in_battle(world, names, blocks):
        if is_movable(world, block):
            world.cause(Rout(block.name))


def is_movable(world: World, block: Block) -> bool:
    movable = about(world, "movable", True, block)
    if not movable:
        world.pass_over(Message("nothing.immovable", block=block.name))
    return movable


@_function(EACH, _STEPS, returns=NUMBER, acts=True)
def heal(world: World, names: Names, blocks: tuple[str, ...], steps: int) -> int:
    """Add steps to each block, up to its maximum. Gives the number added in all."""
    return sum(losses.heal(world, block, steps) for block in on_map(world, blocks))


@_function(EACH, _STEPS, returns=NUMBER, acts=True)
def lose_steps(world: World, names: Names, blocks: tuple[str, ...], steps: int) -> int:
    """Take steps from each block at once, and give the number taken in all. A spell never takes an
    enemy's last step: in battle it routs the block instead."""
    source, taken = own_block(world, names), 0
    for block in on_map(world, blocks):
        loss = max(0, min(steps, block.steps))
        if source and MAGIC in names and world.opposed(source.owner, block.owner, block.hex):
            if is_spell_proof(world, block):
                world.pass_over(Message("nothing.spell_proof", block=block.name))
                continue
            if loss == block.steps:
                loss -= 1
                world.pass_over(Message("nothing.last_step", block=block.name))
                rout(world, names, (block.name,))
        if loss:
            placing.report_steps(world, block, -loss)
            losses.take_steps(world, block, loss, "effect", source and source.name)
        taken += loss
    return taken


@_function(EACH, _STEPS, returns=NUMBER, acts=True, needs_self=BLOCK)
def drain(world: World, names: Names, blocks: tuple[str, ...], steps: int) -> int:
    """As `lose_steps`, and `self` heals by as many as were taken."""
    taken = lose_steps(world, names, blocks, steps)
    heal(world, names, (names["self"],), taken)
    return taken


@_function(EACH)
def eliminate(world: World, names: Names, blocks: tuple[str, ...]) -> None:
    """Take all of each block's steps, as `lose_steps` does. A waiting block never comes, and no
    trigger hears of its loss."""
    source = own_block(world, names)
    for block in on_map(world, blocks, or_waiting=True):
        if block.status != WAITING:
            lose_steps(world, names, (block.name,), FULL_STRENGTH)
        elif source and MAGIC in names and world.side[source.owner] != world.side[block.owner]:
            world.pass_over(Message("nothing.last_step", block=block.name))
        else:
            data = {"player": block.owner, "block": block.name, "unit": block.unit, "hex": None}
            world.emit("eliminate", {**data, "cause": "effect"})
            losses.never_comes(world, block, ELIMINATED)


@_function(immediate=True)
def cancel(world: World, names: Names) -> None:
    """The hit or elimination does not happen. A block spared its elimination keeps one step."""
    world.victims[-1][0] = None


@_function(Parameter("block", BLOCK), immediate=True)
def redirect(world: World, names: Names, block: str | None) -> None:
    """The hit or elimination falls on another block, which cannot pass it on. With `none`,
    or a block that it cannot fall on, nothing changes."""
    others = (block,) if block else ()
    is_hit = "magic" in names
    for other in _in_battle(world, {}, others) if is_hit else on_map(world, others):
        world.victims[-1][0] = other.name
