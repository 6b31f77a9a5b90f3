"""Which effects hear of a question, an order or an event, in the order that they apply.

That order is: terrain, hexside, sites, traits, unit, artifact, grants, other blocks, cards on the
table, special rules.
"""

from collections.abc import Iterable

from wkrules.content.model import Holder
from wkrules.documents.names import parts_of
from wkrules.effects import Names, Reach
from wkrules.engine.model import piles
from wkrules.engine.model.block_effects import Listener
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World


def of_place(
    world: World, hook: str, hex_: str | None, hexside: str | None = None
) -> list[Listener]:
    if hex_ is None or hook not in world.rules.common_hooks:
        return []
    return _of_holders(holders_at(world, hex_, hexside), hook, {"self": None, "here": hex_})


def holders_at(world: World, hex_: str, hexside: str | None = None) -> list[Holder]:
    rules, board = world.rules, world.board
    holders: list[Holder] = [*rules.terrain_holders[board.terrain[hex_]]]
    if hexside:
        holders += [rules.hexsides[feature] for feature in parts_of(hexside)]
    if hex_ in board.sites:
        holders += [rules.sites[site] for site in board.sites[hex_]]
    return holders


def of_every_place(world: World, hook: str) -> list[Listener]:
    key, answers = ("everywhere", hook, world.board), world.config.answers
    found: list[Listener] | None = answers.get(key)
    if found is None:
        found = answers.keep(key, [x for h in world.board.hexes for x in of_place(world, hook, h)])
    return found


def of_rules(world: World, hook: str) -> list[Listener]:
    if hook not in world.rules.common_hooks:
        return []
    return _of_holders(world.rules.special_rules.values(), hook, {"self": None})


def of_cards(world: World, hook: str) -> list[Listener]:
    found = []
    for card, _, holder in piles.face_up(world) if hook in world.rules.card_hooks else ():
        bound = {"self": None, "holder": holder or None, "this_card": card}
        found += _of_holders([world.rules.cards[piles.kind_of(card)]], hook, bound)
    return found


def of_others(
    world: World, hook: str, block: Block | None, hex_: str | None, player: str | None
) -> list[Listener]:
    """Blocks besides the subject. With no subject: those in the hex, or the player's, or all."""
    found: list[Listener] = []
    present: list[Block] = []
    state = world.state
    if block is None and hook in world.rules.block_hooks:
        everyone = world.blocks_of(player) if player and not hex_ else state.blocks.values()
        present = world.blocks_at(hex_) if hex_ else list(everyone)
        if hex_ and hex_ == state.revealed:
            present = world.fighters_at(hex_)
        for other in present:
            if own := world.effects_of(other).own.get(hook):
                found += _held_by(other, own)
    auras = state.aura_blocks if hook in world.rules.far_hooks else ()
    if len(present) + len(auras) >= 10:
        world.charge((len(present) + len(auras)) // 10)
    for name in auras:
        other = state.blocks[name]
        if other not in present and not (block and block.name == name):
            far = world.effects_of(other).far.get(hook, ())
            near = other.hex == hex_ and not other.aside
            found += _held_by(other, (x for x in far if near or x.effect.reach is Reach.ANYWHERE))
    return found


def of_all(
    world: World, hook: str, block: Block | None, hex_: str | None, player: str | None
) -> list[Listener]:
    if world.watch:
        world.watch.consulted(world, hook, block, hex_, player)
    effects = block and world.effects_of(block)
    if effects and hook not in effects.hears:
        return []
    own = _held_by(block, effects.own.get(hook, ())) if block and effects else []
    others = of_others(world, hook, block, hex_, player)
    return [
        *of_place(world, hook, hex_),
        *own,
        *others,
        *of_cards(world, hook),
        *of_rules(world, hook),
    ]


def names_for(world: World, block: Block | None, hex_: str | None, player: str | None) -> Names:
    return {
        "block": block and block.name,
        "player": player or (block and block.owner),
        "hex": hex_,
        "terrain": hex_ and world.rules.terrain_values[world.board.terrain[hex_]],
    }


def _of_holders(holders: Iterable[Holder], hook: str, bound: Names) -> list[Listener]:
    return [Listener(e, bound) for holder in holders for e in holder.effects if e.hook == hook]


def _held_by(block: Block, listeners: Iterable[Listener]) -> list[Listener]:
    return [Listener(effect, {**bound, "self": block.name}) for effect, bound in listeners]
