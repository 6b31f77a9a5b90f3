"""Functions that make, charge and destroy artifacts."""

from wkrules.content.kinds import ARTIFACT, ARTIFACT_KIND, BLOCK, HEX
from wkrules.effects import FLAG, NUMBER, Names, Parameter, set_of
from wkrules.engine.model.limits import PIECE_COST
from wkrules.engine.model.state import Artifact
from wkrules.engine.model.world import World
from wkrules.engine.pieces import losses, placing
from wkrules.engine.rules.artifacts import hand_to
from wkrules.engine.rules.build import buying
from wkrules.engine.vocabulary.fighting import EACH, on_map
from wkrules.engine.vocabulary.registry import VOCABULARY
from wkrules.messages import Message

_function = VOCABULARY.function
_ARTIFACTS = Parameter("artifact", set_of(ARTIFACT))


@_function(
    Parameter("kind", ARTIFACT_KIND),
    Parameter("hex", HEX),
    Parameter("carrier", BLOCK, None),
    Parameter("steps", NUMBER, None),
    returns=ARTIFACT,
    acts=True,
)
def create_artifact(
    world: World,
    names: Names,
    kind: str | None,
    hex_: str | None,
    carrier: str | None,
    steps: int | None,
) -> str | None:
    """Make an artifact. It goes to `carrier` if that is in the hex with free hands, and
    else lies there."""
    if kind is None or hex_ is None or (steps is not None and steps < 1):
        return None
    world.charge(PIECE_COST)
    block, most = world.state.blocks.get(carrier or ""), world.rules.artifacts[kind].steps
    taker = block if block and block.hex == hex_ and not block.artifact else None
    if carrier and not taker:
        world.pass_over(Message("nothing.cannot_carry", block=carrier))
    name = placing.new_name(world, taker.owner if taker else "lost", kind)
    artifact = Artifact(name, kind, None, None if taker else hex_, min(steps or most, most))
    buying.new_artifact(world, artifact)
    data = {
        "artifact": name,
        "kind": kind,
        "hex": hex_,
        "steps": artifact.steps,
        "change": artifact.steps,
    }
    world.emit("artifact", data, world.allies[taker.owner] if taker else None)
    if taker:
        hand_to(world, artifact, taker)
    return name


@_function(_ARTIFACTS, Parameter("steps", NUMBER))
def charge(world: World, names: Names, artifacts: tuple[str, ...], steps: int) -> None:
    """Add steps to artifacts, up to their maximum, or take them. One left with none is gone."""
    for name in artifacts:
        artifact = world.artifact(name)
        now = min(max(artifact.steps + steps, 0), world.rules.artifacts[artifact.kind].steps)
        if artifact.hex is None:
            world.pass_over(Message("nothing.destroyed", artifact=name))
        elif now == artifact.steps and steps:
            world.pass_over(Message("nothing.full", block=name))
        elif steps:
            world.state.artifacts[name] = artifact._replace(steps=now)
            hex_ = artifact.hex or None
            data = {"artifact": name, "kind": artifact.kind, "hex": hex_, "steps": now}
            world.emit(
                "artifact",
                {**data, "change": now - artifact.steps},
                losses.artifact_witnesses(world, artifact),
            )
            if not now:
                losses.destroy(world, artifact)


@_function(_ARTIFACTS)
def destroy(world: World, names: Names, artifacts: tuple[str, ...]) -> None:
    """Take artifacts out of the game."""
    for name in artifacts:
        if (artifact := world.artifact(name)).hex is not None:
            losses.destroy(world, artifact)
        else:
            world.pass_over(Message("nothing.destroyed", artifact=name))


@_function(EACH)
def disarm(world: World, names: Names, blocks: tuple[str, ...]) -> None:
    """Make blocks drop what they carry."""
    for block in on_map(world, blocks):
        if block.artifact:
            placing.drop_artifact(world, block)
        else:
            world.pass_over(Message("nothing.unarmed", block=block.name))


@_function(Parameter("artifact", ARTIFACT), Parameter("block", BLOCK), returns=FLAG, acts=True)
def give_artifact(world: World, names: Names, artifact: str | None, block: str | None) -> bool:
    """Hand an artifact, from its carrier or the ground, to any block with free hands, however far.
    Gives whether it was handed over."""
    taker = next(on_map(world, (block,) if block else ()), None)
    if artifact is None or taker is None:
        return False
    if world.artifact(artifact).hex is None:
        world.pass_over(Message("nothing.destroyed", artifact=artifact))
        return False
    if taker.artifact:
        world.pass_over(Message("nothing.hands_full", block=taker.name))
        return False
    world.charge(PIECE_COST)
    hand_to(world, world.artifact(artifact), taker)
    return True
