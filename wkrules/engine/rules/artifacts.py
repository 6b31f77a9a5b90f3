"""Picking up, handing over, dropping and wielding artifacts (rules artifact.*)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.frames import Asked, Done, Frame, OrderContext, Verb, verbs
from wkrules.engine.model.options import Option
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import Artifact, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces.aside import why_aside
from wkrules.engine.pieces.losses import wear
from wkrules.engine.pieces.placing import drop_artifact, store
from wkrules.messages import Message


def known_artifact(world: World, player: str, name: str) -> Artifact | None:
    """One that is in play, and that the player may know of."""
    artifact = world.state.artifacts.get(name)
    if artifact is None or artifact.hex is None:
        return None
    if artifact.carrier and artifact.owner not in world.allies[player]:
        return None
    return artifact


def hand_to(world: World, artifact: Artifact, block: Block) -> None:
    state = world.state
    data = {"artifact": artifact.name, "kind": artifact.kind, "hex": block.hex}
    allies = world.allies[block.owner]
    is_private = artifact.carrier and artifact.owner in allies
    public = tuple(data) if artifact.hex and not is_private else ()
    world.emit("give", {**data, "player": block.owner, "block": block.name}, allies, public)
    if artifact.carrier:
        store(world, state.blocks[artifact.carrier]._replace(artifact=None))
    state.artifacts[artifact.name] = artifact._replace(
        carrier=block.name, owner=block.owner, hex=block.hex, barred=None
    )
    block = store(world, block._replace(artifact=artifact.name))
    announce(world, "pick_up", block, block.hex, artifact=artifact.name)


def _why_wielded(world: World, artifact: Artifact) -> Refusal | None:
    if world.state.this_turn.wielded.get(artifact.name) == _this_round(world):
        return refuse("artifact.weapon", "artifact.wielded", artifact=artifact.name)
    return None


def _why_apart(world: World, *names: str | None) -> Refusal | None:
    """In a battle, blocks that are out of the fight neither give nor take."""
    blocks = [world.state.blocks[name] for name in names if name and world.state.revealed]
    return next(filter(None, map(why_aside, blocks)), None)


def _this_round(world: World) -> tuple[str | None, int]:
    return (world.state.battle, world.state.round)


def _is_elsewhere(world: World, hex_: str | None) -> bool:
    """Whether a battle is being fought in another hex."""
    return world.state.revealed not in (None, hex_)


class _WithArtifact(Verb):
    def in_play(self, world: World) -> bool:
        return bool(world.state.artifacts)


class Give(_WithArtifact):
    name = "give"
    own_block = False

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        in_battle = world.state.revealed is not None
        return [
            Order("give", (artifact.name, block.name))
            for artifact in world.state.artifacts.values()
            if artifact.hex and (in_battle or not artifact.carrier)
            for block in blocks
            if block.hex == artifact.hex
        ]

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        name, taker = order.args
        block, artifact = world.state.blocks.get(taker), known_artifact(world, player, name)
        if block is None or block.owner != player:
            return refuse("artifact.give", "game.no_such_block", player=player, block=taker)
        if artifact is None or artifact.hex != block.hex:
            return refuse("artifact.give", "artifact.out_of_reach", artifact=name, block=taker)
        if artifact.barred == "lost":
            return refuse("artifact.lost", "artifact.lost", artifact=name)
        if world.state.revealed is None:
            if artifact.carrier:
                return refuse("artifact.give", "artifact.has_carrier", artifact=name)
            if artifact.barred:
                return refuse("artifact.give", "artifact.just_dropped", artifact=name)
            if world.has_enemy(block.hex, player):
                return refuse(
                    "artifact.give", "artifact.among_enemies", artifact=name, hex=block.hex
                )
        if _is_elsewhere(world, block.hex):
            return refuse("artifact.give", "combat.not_here", block=taker)
        if refusal := _why_wielded(world, artifact) or _why_apart(world, taker, artifact.carrier):
            return refusal
        if block.artifact:
            return refuse(
                "artifact.carry", "artifact.hands_full", block=taker, artifact=block.artifact
            )
        return None

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        block = world.state.blocks[order.args[1]]
        return OrderContext(block, block.hex, {"artifact": order.args[0]})

    def apply(self, world: World, player: str, order: Order) -> None:
        hand_to(world, world.state.artifacts[order.args[0]], world.state.blocks[order.args[1]])


class Drop(_WithArtifact):
    name = "drop"
    own_block = False

    def candidates(self, world: World, player: str, blocks: Sequence[Block]) -> Iterable[Order]:
        return [Order("drop", (block.artifact,)) for block in blocks if block.artifact]

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        name = order.args[0]
        artifact = known_artifact(world, player, name)
        if artifact is None or artifact.carrier is None or artifact.owner != player:
            return refuse("artifact.give", "artifact.not_carried", player=player, artifact=name)
        if _is_elsewhere(world, artifact.hex):
            return refuse("artifact.give", "artifact.not_here", artifact=name)
        return _why_wielded(world, artifact) or _why_apart(world, artifact.carrier)

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        block = world.state.blocks[world.state.artifacts[order.args[0]].carrier or ""]
        return OrderContext(block, block.hex, {"artifact": order.args[0]})

    def apply(self, world: World, player: str, order: Order) -> None:
        block = world.state.blocks[world.state.artifacts[order.args[0]].carrier or ""]
        announce(world, "drop", block, block.hex, artifact=order.args[0])
        drop_artifact(world, block)


class Wield(_WithArtifact):
    name = "wield"

    def refusal(self, world: World, player: str, order: Order) -> Refusal | None:
        block = world.state.blocks[order.args[0]]
        artifact = world.state.artifacts.get(block.artifact or "")
        if block.hex != world.state.revealed:
            return refuse("artifact.weapon", "combat.not_here", block=block.name)
        if block.aside:
            return why_aside(block)
        if block.wielding:
            return refuse("artifact.weapon", "artifact.already_wielding", block=block.name)
        if artifact is None or world.rules.artifacts[artifact.kind].rating is None:
            return refuse("artifact.weapon", "artifact.no_weapon", block=block.name)
        return None

    def option(self, world: World, player: str, order: Order) -> Option:
        return Option(order, steps=1)

    def apply(self, world: World, player: str, order: Order) -> None:
        state = world.state
        block = state.blocks[order.args[0]]
        artifact = state.artifacts[block.artifact or ""]
        state.this_turn.wielded = {**state.this_turn.wielded, artifact.name: _this_round(world)}
        block = store(world, block._replace(wielding=artifact.kind))
        data = {
            "player": player,
            "block": block.name,
            "artifact": artifact.name,
            "kind": artifact.kind,
        }
        rating = str(world.rules.artifacts[artifact.kind].rating)
        world.emit("wield", {**data, "rating": rating, "steps": artifact.steps - 1})
        announce(world, "wield", block, block.hex, artifact=artifact.name)
        wear(world, artifact, 1)


@dataclass
class Arming(Frame):
    """One player handles their artifacts as a round begins."""

    player: str
    done: bool = False

    tag = "arming"
    kind = "arm"
    verbs = verbs(Give(), Drop(), Wield(), Done())

    def step(self, world: World) -> Asked:
        is_present = self.player in world.state.occupants.get(world.state.revealed or "", ())
        return (self.player,) if is_present and not self.done else self.leave(world)

    def is_idle(self, world: World, player: str) -> bool:
        if not world.state.artifacts:
            return True
        blocks, taken = self.actors(world, player), ("give", "drop", "wield")
        return not any(self.verbs[verb].legal(world, player, blocks) for verb in taken)

    def actors(self, world: World, player: str) -> Sequence[Block]:
        return [b for b in world.fighters_at(world.state.revealed or "") if b.owner == player]

    def answered(self, world: World, player: str, order: Order) -> None:
        self.done = order.verb == "done"

    def prompt(self, world: World, player: str) -> Message:
        return Message("prompt.arm", round=world.state.round)
