"""Where blocks are heading when there is nothing to do within reach."""

from wkrules.board import distance
from wkrules.bots.forces import NOBODY
from wkrules.bots.survey import Survey
from wkrules.engine import terrain
from wkrules.engine.routes import FAR, marching_distance
from wkrules.engine.state import Block
from wkrules.engine.world import World

_OVERSEAS = 12


def distances(world: World, block: Block, goal: str) -> dict[str, int]:
    """From every hex. Where there is no way by land, ports count as nearer than the rest."""
    way = terrain.gait(world, block)
    key = ("distances", way, world.setting.board if way is None else world.board, goal)
    found: dict[str, int] | None = world.setting.routes.get(key)
    if found is None and way is None:
        return {hex_: distance(hex_, goal) for hex_ in world.board.hexes}
    if found is None:
        ports = [hex_ for hex_, city in world.board.cities.items() if city.port]
        found = {}
        for hex_ in world.board.hexes:
            found[hex_] = marching_distance(world, block, hex_, goal)
            if found[hex_] == FAR:
                to_port = min(
                    (marching_distance(world, block, hex_, p) for p in ports), default=FAR
                )
                found[hex_] = _OVERSEAS + (distance(hex_, goal) if to_port == FAR else to_port)
        world.setting.routes.keep(key, found)
    return found


def targets(survey: Survey) -> dict[str, float]:
    """The places to march on, each with its appeal, in hexes of marching."""
    world, stakes = survey.world, survey.stakes
    if survey.style.goal:
        return {survey.style.goal: 0.0}
    own = [block.hex for block in world.blocks_of(survey.player)]
    found = {}
    for hex_, prize in survey.prizes.items():
        holder = world.state.control[hex_]
        if holder is None or world.side[holder] != stakes.side:
            guard = survey.foes.get(hex_, NOBODY).blocks
            found[hex_] = min(6.0, 0.4 * prize / stakes.point) - 0.5 * guard
    if not found:
        found = {hex_: -0.5 * foes.blocks for hex_, foes in survey.foes.items()}
    # The army's distance counts as well as the block's, so that it gathers.
    for hex_ in found:
        found[hex_] -= 0.7 * sum([distance(at, hex_) for at in own]) / (len(own) or 1)
    return dict(sorted(found.items(), key=lambda item: -item[1])[:3])


def heading(world: World, block: Block, origin: str, goals: dict[str, float]) -> dict[str, int]:
    """The distances to the goal that suits a block best; empty if there is none."""
    best, most = {}, -1e9
    for goal, appeal in goals.items():
        table = distances(world, block, goal)
        if appeal - table[origin] > most:
            best, most = table, appeal - table[origin]
    return best
