"""Where blocks are heading when there is nothing to do within reach."""

from wkrules.board import distance, shortest_routes
from wkrules.bots.forces import NOBODY
from wkrules.bots.survey import Survey
from wkrules.engine.model.config import GameConfig
from wkrules.engine.model.state import Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats, terrain
from wkrules.engine.pieces.routes import FAR
from wkrules.engine.vocabulary.runtime import EffectRuntime

_OVERSEAS = 12
Costs = dict[str, dict[str, int]]


def distances(world: World, block: Block, goal: str) -> dict[str, int]:
    """From every hex. Where there is no way by land, ports count as nearer than the rest.

    They are those of the opening position, and so can be kept for every game of a scenario.
    """
    config, key = world.config, ("bot distances", block.unit, goal)
    found: dict[str, int] | None = config.routes.get(key)
    if found is None:
        board, costs = config.board, _step_costs(config, block.unit)
        found = _toward(config, costs, goal)
        ports = [hex_ for hex_, city in board.cities.items() if city.port and hex_ not in found]
        quays = [_toward(config, costs, port) for port in ports]
        for hex_ in board.hexes:
            if hex_ not in found:
                to_port = [quay[hex_] for quay in quays if hex_ in quay]
                found[hex_] = _OVERSEAS + min(to_port, default=distance(hex_, goal))
        config.routes.keep(key, found)
    return found


def _toward(config: GameConfig, costs: Costs, goal: str) -> dict[str, int]:
    reached = shortest_routes(config.board, goal, FAR, lambda b, a: costs[a].get(b))
    return {hex_: cost for hex_, (cost, _) in reached.items()}


def _step_costs(config: GameConfig, unit: str) -> Costs:
    """Units with the same traits are taken to march alike."""
    units = config.rules.units
    like = next(other for other in units if units[other].traits == units[unit].traits)
    found: Costs | None = config.routes.get(("bot steps", like))
    if found is None:
        world, found = EffectRuntime(config, config.opening.copy(), []), {}
        for hex_ in config.board.hexes:
            world.spent = 0
            with stats.trial_block(world, like, next(iter(config.side)), hex_) as block:
                exits = terrain.exits(world, block, hex_, terrain.movement_key(world, block))
            found[hex_] = {to: step.cost for to, step in exits.items() if not step.closed}
        config.routes.keep(("bot steps", like), found)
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
