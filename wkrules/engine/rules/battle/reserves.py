"""Who takes part in a round, and the end of a camp that has nobody to (rule combat.aside)."""

from wkrules.engine.hooks.modifiers import about
from wkrules.engine.model.state import ATTACKER, DEFENDER, RESERVE, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces.aside import bring_back, set_aside
from wkrules.engine.pieces.losses import eliminate
from wkrules.engine.pieces.placing import store, tell_aside


def camps_of(world: World, hex_: str, blocks: list[Block]) -> set[str | None]:
    camps = dict(world.state.battles[hex_].camps)
    return {camps.get(block.owner) for block in blocks}


def able_to_fight(world: World, hex_: str) -> list[Block]:
    """Now, or in a later round."""
    return [block for block in world.blocks_at(hex_) if block.aside in (None, RESERVE)]


def is_one_sided(world: World, hex_: str) -> bool:
    """Whether a camp has only blocks that shelter."""
    return len(camps_of(world, hex_, able_to_fight(world, hex_))) < 2


def _sits_out(world: World, block: Block) -> bool:
    """One that was held back before round 1 sits out that round."""
    if block.aside and world.state.round == 1:
        return True
    return "in_reserve" in world.rules.hooks and about(world, "in_reserve", False, block)


def _may_have_reserves(world: World, hex_: str) -> bool:
    return "in_reserve" in world.rules.hooks or any(b.aside for b in world.blocks_at(hex_))


def _reserves(world: World, hex_: str, *, pursuit: bool) -> set[str]:
    """A camp cannot keep all its blocks back, nor any when it must retreat."""
    battle, able, kept = world.state.battles[hex_], able_to_fight(world, hex_), set()
    for camp in (DEFENDER,) if pursuit else (ATTACKER, DEFENDER):
        own = [block for block in able if battle.camp(block.owner) == camp]
        held = {block.name for block in own if _sits_out(world, block)}
        if len(held) < len(own):
            kept |= held
    return kept


def hide(world: World, hex_: str) -> None:
    """Before the blocks are shown, those that will sit out round 1 are put in reserve."""
    if _may_have_reserves(world, hex_):
        world.state.round = 1
        kept = _reserves(world, hex_, pursuit=False)
        world.state.round = 0
        for block in able_to_fight(world, hex_):
            store(world, block._replace(aside=RESERVE if block.name in kept else None))


def tell_of_reserves(world: World, hex_: str) -> None:
    """After the line-up. Others learn only whose they are."""
    for block in world.blocks_at(hex_):
        if block.aside == RESERVE:
            tell_aside(world, block, RESERVE, hex_)


def muster(world: World, hex_: str, *, pursuit: bool) -> None:
    """As a round begins, blocks go into reserve and come out of it."""
    if not _may_have_reserves(world, hex_):
        return
    kept = _reserves(world, hex_, pursuit=pursuit)
    for block in world.blocks_at(hex_):
        if block.name in kept and not block.aside:
            set_aside(world, block, RESERVE)
        elif block.name not in kept and block.aside == RESERVE:
            bring_back(world, block, hex_)


def stand_down(world: World, hex_: str) -> None:
    """The battle is over. Reserves that it never needed stay unseen."""
    for block in world.blocks_at(hex_):
        if block.aside == RESERVE:
            store(world, block._replace(aside=None))


def overrun(world: World, hex_: str) -> None:
    """A camp with nobody able to fight loses its blocks. If neither has any, the attackers do."""
    able = camps_of(world, hex_, able_to_fight(world, hex_))
    beaten = DEFENDER if ATTACKER in able else ATTACKER
    for block in world.blocks_at(hex_):
        if world.state.battles[hex_].camp(block.owner) == beaten:
            eliminate(world, world.state.blocks[block.name], "trapped")
