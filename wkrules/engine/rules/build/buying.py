"""What recruiting in the build phase and raising an army at set-up have in common."""

from collections.abc import Collection
from typing import NamedTuple

from wkrules.documents import fold
from wkrules.engine.hooks.modifiers import is_cacheable
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.frames import OrderContext, Verb
from wkrules.engine.model.limits import MAX_BLOCKS
from wkrules.engine.model.orders import Order, Refusal, refuse
from wkrules.engine.model.state import Artifact
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats, terrain
from wkrules.engine.pieces.placing import bring_on, is_taken, new_block, new_name, take_from_pool
from wkrules.messages import Message

_OFFER = frozenset({"stands", "max_steps", "step_cost"})


def pool_of(world: World, player: str) -> list[str]:
    """Each different piece in the pool, in load order."""
    pool, rules = set(world.state.pools[player]), world.rules
    return sorted(pool, key=rules.piece_order.__getitem__)


class Offer(NamedTuple):
    """What a piece would be, if it were put in a hex."""

    why_not: Message | None
    max_steps: int
    step_cost: int


def offer(world: World, piece: str, player: str, hex_: str) -> Offer:
    known = known_offers(world)
    found = known.get((piece, hex_))
    if found is None:
        found = _offer(world, piece, player, hex_)
        effects = world.config.block_effects.get(piece)
        if effects and is_cacheable(world, effects, _OFFER):
            known[piece, hex_] = found
    return found


def offers(world: World, player: str, hexes: Collection[str]) -> list[tuple[str, str, Offer]]:
    """Each piece of the pool, in each hex where it can stand."""
    known = known_offers(world)
    return [
        (piece, hex_, found)
        for piece in pool_of(world, player)
        for hex_ in hexes
        if not (found := known.get((piece, hex_)) or offer(world, piece, player, hex_)).why_not
    ]


def known_offers(world: World) -> dict[tuple[str, str], Offer]:
    """Those that depend on the map alone, by piece and hex."""
    if world.tracing or (world.state.aura_blocks and not _OFFER.isdisjoint(world.rules.far_hooks)):
        return {}
    answers, key = world.config.answers, ("offers", world.board)
    known: dict[tuple[str, str], Offer] | None = answers.get(key)
    return answers.keep(key, {}, len(world.board.hexes)) if known is None else known


def _offer(world: World, piece: str, player: str, hex_: str) -> Offer:
    if kind := world.rules.artifacts.get(piece):
        return Offer(None, kind.steps, kind.cost)
    with stats.trial_block(world, piece, player, hex_) as block:
        why_not = terrain.why_not_stand(world, block, hex_)
        return Offer(why_not, stats.max_steps(world, block), stats.step_cost(world, block))


def new_artifact(world: World, artifact: Artifact) -> Artifact:
    if len(world.state.artifacts) >= MAX_BLOCKS:
        raise world.runaway(f"the game is past the limit of {MAX_BLOCKS:,} artifacts")
    world.state.artifacts[artifact.name] = artifact
    return artifact


class Purchase(Verb):
    """`VERB UNIT HEX ...`: a piece comes out of the pool."""

    own_block = needs_blocks = False

    def complete(self, world: World, player: str, order: Order) -> Order:
        word, pool = order.args[0], world.state.pools[player]
        if word in pool:
            return order
        meant = (*world.rules.find("unit", word), *world.rules.find("artifact", word))
        return order._replace(args=(next((p for p in meant if p in pool), word), *order.args[1:]))

    def unavailable(self, world: World, player: str, order: Order) -> Refusal | None:
        if order.args[0] not in world.state.pools[player]:
            return refuse("build.pool", "build.not_in_pool", player=player, unit=order.args[0])
        if order.name:
            others = tuple(fold(f"{other}-") for other in world.side if other != player)
            if fold(order.name).startswith(others) or is_taken(world, order.name):
                return refuse("build.name", "build.name_taken", name=order.name)
        return None

    def context(self, world: World, player: str, order: Order) -> OrderContext:
        piece, hex_, *steps = order.args
        is_unit = piece in world.rules.units
        given = {"unit": piece if is_unit else None, "kind": None if is_unit else piece}
        return OrderContext(None, hex_, {**given, "steps": int(steps[0]) if steps else 1})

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
        world.emit("artifact", data | {"player": player, "cost": cost})
