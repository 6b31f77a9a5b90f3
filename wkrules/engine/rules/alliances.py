"""Players changing sides in play, and all that follows from it (docs/rulings.md)."""

from collections.abc import Iterable, Mapping, Sequence

from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.config import GameConfig
from wkrules.engine.model.limits import PIECE_COST
from wkrules.engine.model.state import Battle
from wkrules.engine.model.world import World
from wkrules.engine.pieces import placing
from wkrules.engine.pieces.control import update_control
from wkrules.messages import Message

Allies = Mapping[str, tuple[str, ...]]


def side_name(config: GameConfig, members: tuple[str, ...]) -> str:
    """That of the scenario's side with just these players, or else their names, as `red+blue`."""
    return config.side[members[0]] if config.allies[members[0]] == members else "+".join(members)


def change_sides(world: World, players: Sequence[str], host: str | None) -> None:
    """The players join the host's side. With no host, each stands alone."""
    state, before = world.state, world.allies
    if state.screen:
        state.pledges += ((state.acting, tuple(players), host),)
        return
    joined = {*before[host], *players} if host else set()
    groups = {
        player: joined
        if player in joined
        else {player}
        if player in players
        else {*own} - {*players}
        for player, own in before.items()
    }
    movers = [
        p for p in players if p not in before.get(host or "", ()) and groups[p] != {*before[p]}
    ]
    if not movers:
        world.pass_over(Message("nothing.same_sides"))
        return
    world.spent += PIECE_COST + len(state.blocks) + len(state.control)
    former = world.side
    sides = {
        player: side_name(world.config, tuple(other for other in before if other in group))
        for player, group in groups.items()
    }
    state.sides = () if sides == world.config.side else tuple(sides.items())
    world.refresh_sides()
    world.unsettled.update(state.blocks)
    for player in movers:
        _tell(world, player, before)
    _carry_over(world, former)
    if host:
        _show_blocks(world, host)
    for hex_ in sorted({*state.at, *state.battles}, key=world.board.index.__getitem__):
        _redraw_battle(world, hex_, movers, host)
    for hex_ in list(state.control):
        update_control(world, hex_)


def honour_pledges(world: World) -> None:
    """Changes made behind the screen take effect as it comes down, in turn order."""
    state = world.state
    place = {player: at for at, player in enumerate(state.order)}
    pledges, state.pledges = state.pledges, ()
    for _, players, host in sorted(pledges, key=lambda one: place.get(one[0] or "", len(place))):
        change_sides(world, players, host)


def _tell(world: World, player: str, before: Allies) -> None:
    now, earlier = world.allies[player], before[player]
    gained = tuple(other for other in now if other not in earlier)
    lost = tuple(other for other in earlier if other not in now)
    data = {"player": player, "gained": list(gained), "lost": list(lost)}
    world.emit("side_change", {**data, "sides": dict(world.side)})
    announce(world, "side_change", player=player, gained=gained, lost=lost)


def _show_blocks(world: World, host: str) -> None:
    """All that any of the new allies could see."""
    blocks = [
        {"block": b.name, "unit": b.unit, "player": b.owner, "hex": b.hex, "steps": b.steps}
        for b in world.state.blocks.values()
        if world.sees(host, b)
    ]
    world.emit("scout", {"player": host, "blocks": blocks, "allied": True}, world.allies[host])


def _carry_over(world: World, former: Mapping[str, str]) -> None:
    """What the state keeps by side goes with the players."""
    state, side = world.state, world.side
    for table in (state.blocks, state.off_map):
        for name, block in table.items():
            if block.scouted:
                seen = [
                    (side[p], lasts)
                    for was, lasts in block.scouted
                    for p in side
                    if former[p] == was
                ]
                table[name] = block._replace(scouted=tuple(dict.fromkeys(seen)))
    state.this_turn.port_holders = {
        port: side[holder]
        for port, was in state.this_turn.port_holders.items()
        if (holder := state.control.get(port)) and former[holder] == was
    }


def _redraw_battle(world: World, hex_: str, movers: Sequence[str], host: str | None) -> None:
    state = world.state
    battle, present = state.battles.get(hex_), state.occupants.get(hex_, ())
    if battle and host:
        state.battles[hex_] = joined = _in_one_camp(world, hex_, battle, movers, host)
        has_lost_a_camp = _camps(joined, present) < _camps(battle, present)
        if hex_ != state.battle and (has_lost_a_camp or not placing.is_shared(world, hex_)):
            placing.close_battle(world, hex_)
            world.emit("standoff", {"hex": hex_, "battle": False})
        elif has_lost_a_camp:
            state.battles[hex_] = joined._replace(called_off=not battle.keeper)
        else:
            for player in present:
                if joined.camp(player) != battle.camp(player):
                    world.emit("join", {"player": player, "hex": hex_, "camp": joined.camp(player)})
    if hex_ not in state.battles and placing.is_shared(world, hex_):
        placing.open_battle(world, hex_, min(present, key=movers.__contains__))
        world.emit("standoff", {"hex": hex_, "battle": True})


def _camps(battle: Battle, players: Iterable[str]) -> int:
    return len(set(map(battle.camp, players)))


def _in_one_camp(
    world: World, hex_: str, battle: Battle, movers: Sequence[str], host: str
) -> Battle:
    """Allies share a camp: that of one who is there, and if possible one who kept their side."""
    allies, present = world.allies[host], world.state.occupants.get(hex_, ())
    camps = {player: camp for player, camp in battle.camps if player in allies}
    if not camps:
        return battle
    camp = camps[min(camps, key=lambda player: (player not in present, player in movers))]
    return battle._replace(
        camps=tuple((p, camp if p in allies else was) for p, was in battle.camps)
    )
