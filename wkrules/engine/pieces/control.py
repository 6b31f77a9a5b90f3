"""Who controls each hex and city (rules control.*)."""

from wkrules.engine.hooks.modifiers import ask
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.world import World
from wkrules.engine.pieces import screen
from wkrules.messages import Message

FRIENDLY, ENEMY, BATTLE, NEUTRAL = "friendly", "enemy", "battle", "neutral"


def status(world: World, hex_: str, player: str) -> str:
    """Whether a hex is friendly, enemy, a battle or neutral (rule control.hex)."""
    state, side = world.state, world.side
    if hex_ in state.battles:
        return BATTLE
    present = state.occupants.get(hex_)
    holder = present[0] if present else state.control.get(hex_)
    if holder is None:
        return NEUTRAL
    return FRIENDLY if side[holder] == side[player] else ENEMY


def why_not_open(world: World, hex_: str, player: str) -> Message | None:
    """What keeps a hex from being friendly or neutral."""
    found = status(world, hex_, player)
    if found == BATTLE:
        return Message("terrain.battle", hex=hex_)
    if found == ENEMY:
        return Message(
            "terrain.enemy_blocks" if hex_ in world.state.at else "terrain.enemy_city", hex=hex_
        )
    return None


def rightful_controller(world: World, hex_: str) -> str | None:
    """Who should control a city as the blocks now stand (rule control.city)."""
    state, side = world.state, world.side
    home, present = world.board.cities[hex_].home, state.occupants.get(hex_, ())
    if battle := state.battles.get(hex_):
        holder = battle.keeper or state.control.get(hex_)
        present = tuple(player for player in present if holder and side[player] == side[holder])
        if not present and not battle.keeper:
            return holder
    if not present:
        return home if home and ask(world, "reverts", True, None, hex_) else None
    return home if home and side[home] == side[present[0]] else present[0]


def update_control(world: World, hex_: str) -> None:
    if hex_ not in world.board.cities:
        return
    state = world.state
    former, player = state.control.get(hex_), rightful_controller(world, hex_)
    if player == former:
        return
    state.control[hex_] = player
    screen.note(world, "control", hex_)
    world.emit("control", {"hex": hex_, "player": player, "former": former})
    announce(world, "control_change", None, hex_, player, former=former)
    if player and hex_ in state.at and not (former and world.side[former] == world.side[player]):
        announce(world, "capture", None, hex_, player, former=former)


def add_gold(world: World, hex_: str, amount: int) -> None:
    world.state.gold[hex_] += amount
    screen.note(world, "gold", hex_)
