"""What recruiting in the build phase and raising an army at set-up have in common."""

from wkrules.documents import fold
from wkrules.engine import figures, terrain
from wkrules.engine.frames import Occasion, Verb
from wkrules.engine.limits import MAX_BLOCKS
from wkrules.engine.orders import Order, Refusal
from wkrules.engine.placing import bring_on, is_taken, new_block, new_name, take_from_pool
from wkrules.engine.state import Artifact
from wkrules.engine.triggers import announce
from wkrules.engine.world import World


def pool_of(world: World, player: str) -> list[str]:
    """Each different piece in the pool, in load order."""
    pool, rules = set(world.state.pools[player]), world.rules
    return sorted(pool, key=rules.piece_order.__getitem__)


def new_step_cost(world: World, piece: str, player: str, hex_: str) -> int:
    if piece in world.rules.artifacts:
        return world.rules.artifacts[piece].cost
    with figures.sketched(world, piece, player, hex_) as block:
        return figures.step_cost(world, block)


def new_max_steps(world: World, piece: str, player: str, hex_: str) -> int:
    if piece in world.rules.artifacts:
        return world.rules.artifacts[piece].steps
    with figures.sketched(world, piece, player, hex_) as block:
        return figures.max_steps(world, block)


def why_not_there(world: World, piece: str, player: str, hex_: str) -> str | None:
    if piece in world.rules.artifacts:
        return None
    with figures.sketched(world, piece, player, hex_) as block:
        return terrain.why_no_footing(world, block, hex_)


def new_artifact(world: World, artifact: Artifact) -> Artifact:
    if len(world.state.artifacts) >= MAX_BLOCKS:
        raise world.runaway(f"the game is past the limit of {MAX_BLOCKS:,} artifacts")
    world.state.artifacts[artifact.name] = artifact
    return artifact


class Purchase(Verb):
    """`VERB UNIT HEX ...`: a piece comes out of the pool."""

    own_block = False

    def complete(self, world: World, player: str, order: Order) -> Order:
        word, pool = order.args[0], world.state.pools[player]
        if word in pool:
            return order
        meant = (*world.rules.find("unit", word), *world.rules.find("artifact", word))
        return order._replace(args=(next((p for p in meant if p in pool), word), *order.args[1:]))

    def unavailable(self, world: World, player: str, order: Order) -> Refusal | None:
        if order.args[0] not in world.state.pools[player]:
            return Refusal("build.pool", f"{player} has no {order.args[0]} in the pool")
        if order.name:
            others = tuple(fold(f"{other}-") for other in world.side if other != player)
            if fold(order.name).startswith(others) or is_taken(world, order.name):
                return Refusal("build.name", f"the name {order.name} is not free")
        return None

    def occasion(self, world: World, player: str, order: Order) -> Occasion:
        piece, hex_, *steps = order.args
        is_unit = piece in world.rules.units
        given = {"unit": piece if is_unit else None, "kind": None if is_unit else piece}
        return Occasion(None, hex_, {**given, "steps": int(steps[0]) if steps else 1})

    def buy(self, world: World, player: str, order: Order, steps: int, cost: int) -> None:
        piece, hex_ = order.args[:2]
        take_from_pool(world, player, piece)
        if piece in world.rules.units:
            block = new_block(world, piece, player, steps, order.name)
            announce(world, self.name, bring_on(world, block, hex_, self.name, cost=cost), hex_)
            return
        name = order.name or new_name(world, player, piece)
        new_artifact(world, Artifact(name, piece, player, hex_, steps))
        data = {"artifact": name, "kind": piece, "hex": hex_, "steps": steps, "change": steps}
        world.emit("artifact", data)
