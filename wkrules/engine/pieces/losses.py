"""Blocks and artifacts gaining and losing steps, down to elimination."""

from wkrules.engine.hooks.triggers import announce, victim_of
from wkrules.engine.model.state import ELIMINATED, Artifact, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.pieces.placing import (
    artifact_brought,
    drop_artifact,
    remove_block,
    report_steps,
    store,
)
from wkrules.messages import Message

CAUSES = ("hit", "effect", "cost", "stacking", "trapped", "stranded")
"""The first three take a last step, and content may cancel or redirect them."""


def set_steps(world: World, block: Block, steps: int) -> Block:
    block = world.state.blocks[block.name] = block.with_steps(steps)
    return block


def heal(world: World, block: Block, steps: int) -> int:
    """Add steps, up to the maximum. Gives how many were added."""
    added = max(0, min(steps, stats.max_steps(world, block) - block.steps))
    if added:
        report_steps(world, block, added)
        set_steps(world, block, block.steps + added)
    elif steps > 0:
        world.pass_over(Message("nothing.full", block=block.name))
    return added


def last_step_warnings(block: Block, loss: int) -> tuple[Message, ...]:
    return (Message("warning.last_step", block=block.name),) if loss >= block.steps else ()


def take_steps(
    world: World, block: Block, steps: int, cause: str, striker: str | None = None
) -> None:
    """A block that is spared its elimination keeps one step."""
    if steps < block.steps:
        set_steps(world, block, block.steps - steps)
        return
    block = set_steps(world, block, 1)
    if victim := victim_of(world, "before_elimination", block, cause=cause, striker=striker):
        eliminate(world, victim, cause, striker)


def eliminate(world: World, block: Block, cause: str, striker: str | None = None) -> None:
    announce(world, "elimination", block, block.hex, cause=cause, striker=striker)
    data = {"player": block.owner, "block": block.name, "unit": block.unit, "hex": block.hex}
    world.emit("eliminate", {**data, "cause": cause})
    if block.artifact:  # artifact.lost
        artifact = world.state.artifacts[block.artifact]
        if world.rules.artifacts[artifact.kind].captured:
            drop_artifact(world, block, lost=True)
        else:
            destroy(world, artifact)
    remove_block(world, world.state.blocks[block.name], ELIMINATED)


def never_comes(world: World, block: Block, status: str) -> None:
    """A waiting block is gone for good, and so is what it would have brought."""
    if item := artifact_brought(world, block):
        destroy(world, item)
    remove_block(world, block, status)


def artifact_witnesses(world: World, artifact: Artifact) -> tuple[str, ...] | None:
    if (artifact.carrier is None and artifact.hex != "") or artifact.owner is None:
        return None
    return world.allies[artifact.owner]


def wear(world: World, artifact: Artifact, steps: int) -> None:
    """An artifact loses steps, which all can see. With none left it is destroyed."""
    world.state.artifacts[artifact.name] = artifact._replace(steps=artifact.steps - steps)
    if artifact.steps <= steps:
        destroy(world, artifact, seen=True)


def destroy(world: World, artifact: Artifact, *, seen: bool = False) -> None:
    state = world.state
    audience = None if seen else artifact_witnesses(world, artifact)
    world.emit("destroy", {"artifact": artifact.name, "kind": artifact.kind}, audience)
    if artifact.carrier:
        store(world, state.blocks[artifact.carrier]._replace(artifact=None))
    state.artifacts[artifact.name] = artifact._replace(hex=None, steps=0, carrier=None)
