"""What a particular block can do for its side, found by supposing it somewhere else.

This is how a bot learns that a block must be kept alive or brought to a place, that a site heals,
or that there is something to dig for or to pick up.
"""

from collections.abc import Sequence

from wkrules.board import distance
from wkrules.bots import goals
from wkrules.bots.stakes import Stakes
from wkrules.bots.trials import fork, outcomes, suppose
from wkrules.engine import kernel
from wkrules.engine.hooks.triggers import announce
from wkrules.engine.model.state import Block, ThisTurn
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.pieces.losses import eliminate
from wkrules.engine.pieces.placing import index_block
from wkrules.engine.rules.actions import actions_of
from wkrules.engine.rules.artifacts import hand_to

_FADE = 0.8
"""What is left of a lure, a hex further off."""
_SLIGHT = 0.2


class Errands:
    """Kept by a bot for a game."""

    def __init__(self) -> None:
        self.dear: dict[str, float] = {}
        """What losing a block would cost beyond the block."""
        self._idle: set[tuple[str, str | None]] = set()
        """Blocks, with what they carry, that score the same wherever they stand."""
        self._healing: dict[tuple[str, tuple[str, ...]], int] = {}

    def lures(self, world: World, stakes: Stakes) -> dict[str, dict[str, float]]:
        own, rules = world.blocks_of(stakes.player), world.rules
        gains: dict[str, dict[str, float]] = {block.name: {} for block in own}
        if rules.objectives or "score" in rules.hooks:
            self._weigh_losses(world, stakes, own)
            for block in own:
                gains[block.name] |= self._scoring_places(world, stakes, block)
        for block in own if "move" in rules.action_phases else ():
            _add(gains[block.name], _places_to_act(world, stakes, block))
        _fetch_artifacts(world, stakes, own, gains)
        lures = {b.name: _spread(world, b, gains[b.name]) for b in own if gains[b.name]}
        for block in own if world.board.sites and stakes.turns_left else ():
            if healing := self._healing_places(world, block):
                _add(lures.setdefault(block.name, {}), healing)
        return lures

    def _weigh_losses(self, world: World, stakes: Stakes, own: Sequence[Block]) -> None:
        now, self.dear = stakes.standing(world), {}
        for block in own:
            trial = suppose(world, lambda w, b=block: eliminate(w, b, "hit"))  # type: ignore[misc]
            if trial:
                trial.state.control = world.state.control  # The city is counted elsewhere.
                if (loss := now - stakes.standing(trial)) > _SLIGHT:
                    self.dear[block.name] = loss

    def _scoring_places(self, world: World, stakes: Stakes, block: Block) -> dict[str, float]:
        key, board = (block.name, block.artifact), world.board
        if (key in self._idle and block.name not in self.dear) or not stats.move(world, block):
            return {}
        trial, values = fork(world), {}
        # On a great map, only the hexes near at hand and those that a rule is likely to name.
        named = (*board.sites, *(hexes[0] for hexes in board.regions.values() if hexes))
        near = board.hexes if len(board.hexes) <= 100 else (*board.within(block.hex, 1), *named)
        for hex_ in near:
            _shift(trial, block.name, hex_)
            values[hex_] = stakes.standing(trial)
        least = min(values.values())
        found = {hex_: value - least for hex_, value in values.items() if value > least + _SLIGHT}
        (self._idle.discard if found else self._idle.add)(key)
        return found

    def _healing_places(self, world: World, block: Block) -> dict[str, float]:
        missing, found = world.rules.units[block.unit].steps - block.steps, {}
        for hex_, sites in world.board.sites.items() if missing > 0 else ():
            key = (block.unit, sites)
            if key not in self._healing:
                self._healing[key] = _steps_regained(world, block, hex_)
            if self._healing[key] > 0:
                found[hex_] = 1.2 * min(missing, self._healing[key])
        return found


def _add(gains: dict[str, float], more: dict[str, float]) -> None:
    for hex_, gain in more.items():
        gains[hex_] = gains.get(hex_, 0.0) + gain


def _shift(world: World, name: str, hex_: str) -> Block:
    """Stand a block in a hex, with no battle, capture or trigger."""
    state = world.state
    block = state.blocks[name]
    left = tuple(other for other in state.at.pop(block.hex) if other != name)
    del state.occupants[block.hex]
    for other in left:
        index_block(state, state.blocks[other])
    block = state.blocks[name] = block.standing_at(hex_)
    index_block(state, block)
    if block.artifact:
        state.artifacts[block.artifact] = state.artifacts[block.artifact]._replace(hex=hex_)
    return block


def _steps_regained(world: World, block: Block, hex_: str) -> int:
    def wait(trial: World) -> None:
        _shift(trial, block.name, hex_)
        announce(trial, "build_start")

    trial = suppose(world, wait)
    return trial.block(block.name).steps - block.steps if trial else 0


def _spread(world: World, block: Block, gains: dict[str, float]) -> dict[str, float]:
    lure = dict(gains)
    for goal in sorted(gains, key=lambda hex_: (-gains[hex_], distance(block.hex, hex_)))[:3]:
        for hex_, away in goals.distances(world, block, goal).items():
            lure[hex_] = max(lure.get(hex_, 0.0), gains[goal] * _FADE**away)
    return lure


def _fetch_artifacts(
    world: World, stakes: Stakes, own: Sequence[Block], gains: dict[str, dict[str, float]]
) -> None:
    """The nearest block with a hand free goes for each one that is lying about."""
    for artifact in world.state.artifacts.values():
        hex_ = artifact.hex
        if hex_ is None or artifact.carrier:
            continue
        free = [block for block in own if not block.artifact and stats.move(world, block)]
        if free:
            name = min([(distance(b.hex, hex_), b.serial, b.name) for b in free])[2]
            there = fork(world)
            taker = _shift(there, name, hex_)
            taken = suppose(there, lambda w, a=artifact, b=taker: hand_to(w, a, b))  # type: ignore[misc]
            if taken:
                _add(gains[name], {hex_: stakes.gain(there, taken)})


def best_action(world: World, stakes: Stakes, name: str, hex_: str) -> float:
    """What a block would gain by acting in a hex, on a fresh turn."""
    there = fork(world)
    there.state.this_turn = ThisTurn()
    _shift(there, name, hex_)
    best = 0.0
    for verb in actions_of(there, there.block(name)):
        for order in kernel.legal_orders(there, stakes.player, verb, name)[-1:]:
            trials = outcomes(there, stakes.player, order)
            gains = [stakes.gain(there, t) + _carried(there, t, name) for t in trials]
            best = max(best, (sum(gains) + max(gains, default=0)) / (len(gains) + 1))
    return best


def _carried(before: World, after: World, name: str) -> float:
    """Some credit for bringing other blocks along, whose worth only a plan would show."""
    hex_ = before.block(name).hex
    return 6.0 * max(0, len(after.state.at.get(hex_, ())) - len(before.state.at[hex_]))


def _places_to_act(world: World, stakes: Stakes, block: Block) -> dict[str, float]:
    own = any("move" in action.phases for action in world.effects_of(block).actions.values())
    if not (own or world.rules.common_actions) or not stats.move(world, block):
        return {}
    board = world.board
    places = dict.fromkeys((*board.sites, *board.cities, *board.within(block.hex, 4 * own)))
    found = {}
    for hex_ in places:
        if distance(block.hex, hex_) <= 7 and stats.stands(world, block, hex_):
            if (gain := best_action(world, stakes, block.name, hex_)) > _SLIGHT:
                found[hex_] = gain
    return found
