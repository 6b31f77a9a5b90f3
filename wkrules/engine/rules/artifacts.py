"""artifact.*: picking up, handing over, dropping and wielding."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.frames import Asked, Done, Frame, OrderContext, Verb, verbs
from wkrules.engine.model.orders import Order, Refusal
from wkrules.engine.model.state import Artifact, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces.losses import wear
from wkrules.engine.pieces.placing import drop_artifact, store


def known_artifact(world: World, player: str, name: str) -> Artifact | None:
    """One that is in play, and that the player may know of."""
    artifact = world.state.artifacts.get(name)
    if artifact is None or artifact.hex is None:
        return None
    if artifact.carrier and artifact.owner not in world.config.allies[player]:
        return None
    return artifact


def hand_to(world: World, artifact: Artifact, block: Block) -> None:
    state = world.state
    data = {"artifact": artifact.name, "kind": artifact.kind, "hex": block.hex}
    public = tuple(data) if artifact.hex and not artifact.carrier else ()
    allies = world.config.allies[block.owner]
    world.emit("give", {**data, "player": block.owner, "block": block.name}, allies, public)
    if artifact.carrier:
        store(world, state.blocks[artifact.carrier]._replace(artifact=None))
    state.artifacts[artifact.name] = artifact._replace(
        carrier=block.name, owner=block.owner, hex=block.hex, barred=None
    )
    block = store(world, block._replace(artifact=artifact.name))
    announce(world, "pick_up", block, block.hex, artifact=artifact.name)


def _is_wielded(world: World, artifact: Artifact) -> Refusal | None:
    if world.state.this_turn.wielded.get(artifact.name) == _this_round(world):
        return Refusal("artifact.weapon", f"{artifact.name} is being wielded this round")
    return None


def _this_round(world: World) -> tuple[str | None, int]:
    return (world.state.battle, world.state.round)


def _elsewhere(world: World, name: str, hex_: str | None) -> Refusal | None:
    if world.state.revealed not in (None, hex_):
        return Refusal("artifact.give", f"{name} is not in this battle")
    return None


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
            return Refusal("artifact.give", f"{player} has no block called {taker} on the map")
        if artifact is None or artifact.hex != block.hex:
            return Refusal("artifact.give", f"{name} is not within reach of {taker}")
        if artifact.barred == "lost":
            return Refusal("artifact.lost", f"{name} is out of reach until the battle ends")
        if world.state.revealed is None:
            if artifact.carrier:
                return Refusal(
                    "artifact.give", f"{name} changes carrier only as a round of battle begins"
                )
            if artifact.barred:
                return Refusal("artifact.give", f"{name} was dropped in this move phase")
            if world.has_enemy(block.hex, player):
                return Refusal(
                    "artifact.give", f"{name} cannot be picked up with enemies at {block.hex}"
                )
        if refusal := _elsewhere(world, taker, block.hex) or _is_wielded(world, artifact):
            return refusal
        if block.artifact:
            return Refusal("artifact.carry", f"{taker} already carries {block.artifact}")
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
            return Refusal("artifact.give", f"no block of {player} carries {name}")
        return _elsewhere(world, name, artifact.hex) or _is_wielded(world, artifact)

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
            return Refusal("artifact.weapon", f"{block.name} is not in this battle")
        if block.wielding:
            return Refusal(
                "artifact.weapon", f"{block.name} is already wielding a weapon this round"
            )
        if artifact is None or world.rules.artifacts[artifact.kind].rating is None:
            return Refusal("artifact.weapon", f"{block.name} carries no weapon")
        return None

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
    """One player's say as a round begins."""

    player: str
    done: bool = False

    tag = "arming"
    verbs = verbs(Give(), Drop(), Wield(), Done())

    def step(self, world: World) -> Asked:
        blocks = () if self.done else self.actors(world, self.player)
        taken = (verb for verb in self.verbs.values() if verb.name != "done")
        if blocks and (world.scripted or any(v.legal(world, self.player, blocks) for v in taken)):
            return (self.player,)
        return self.leave(world)

    def actors(self, world: World, player: str) -> Sequence[Block]:
        return [b for b in world.blocks_at(world.state.revealed or "") if b.owner == player]

    def answered(self, world: World, player: str, order: Order) -> None:
        self.done = order.verb == "done"

    def question(self, world: World, player: str) -> tuple[str, str]:
        return "arm", f"hand over, drop or wield artifacts as round {world.state.round} begins"
