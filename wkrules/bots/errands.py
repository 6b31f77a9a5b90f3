"""What a particular block can do for its side, found by supposing it somewhere else.

This is how a bot learns that a block must be kept alive or brought to a place, that a site heals,
or that there is something to dig for or to pick up.
"""

from collections.abc import Sequence
from functools import partial

from wkrules import Block, Sandbox, distance
from wkrules.bots import goals
from wkrules.bots.aims import Aims
from wkrules.bots.arithmetic import add_up
from wkrules.bots.leads import kind_of
from wkrules.bots.patience import Patience
from wkrules.bots.stakes import SCORING, Stakes
from wkrules.bots.trials import outcomes, suppose

_FADE = 0.8
"""What is left of a lure, a hex further off."""
_SLIGHT = 0.2
_FAR = 3
"""Further off than this, a site that heals draws a block only if it is in a city."""


class Errands:
    """Kept by a bot for a game."""

    def __init__(self, aims: Aims | None = None) -> None:
        self.aims = aims or Aims(schemes=False)
        self.loss_costs: dict[str, float] = {}
        """What losing a block would cost beyond the block."""
        self.patience = Patience()
        self._places: dict[object, dict[str, float]] = {}
        """What each kind of block would score in each place, as of `_turn`."""
        self._turn = 0
        self._healing: dict[tuple[str, tuple[str, ...]], int] = {}

    def lures(self, game: Sandbox, stakes: Stakes) -> dict[str, dict[str, float]]:
        own, rules = game.blocks_of(stakes.player), game.rules
        gains: dict[str, dict[str, float]] = {block.name: {} for block in own}
        if rules.objectives or not rules.hooks.isdisjoint(SCORING - {"points"}):
            self._weigh_losses(game, stakes, own)
            for block in own:
                gains[block.name] |= self._scoring_places(game, stakes, block)
        actions = [action for same in rules.actions.values() for action in same]
        for block in own if any("move" in action.phases for action in actions) else ():
            _add(gains[block.name], _places_to_act(game, stakes, block))
        _fetch_artifacts(game, stakes, own, gains)
        lures = {b.name: _spread(game, b, gains[b.name]) for b in own if gains[b.name]}
        for block in own if game.board.sites and stakes.turns_left else ():
            if healing := self._healing_places(game, block):
                _add(lures.setdefault(block.name, {}), healing)
        for name, lure in self.aims.lures.items():
            _add(lures.setdefault(name, {}), lure)
        return lures

    def _weigh_losses(self, game: Sandbox, stakes: Stakes, own: Sequence[Block]) -> None:
        now, self.loss_costs = stakes.standing(game), {}
        for block in own:
            trial = suppose(game, partial(Sandbox.eliminate, block=block.name))
            if trial:
                _restore_control(trial, game)  # The city is counted elsewhere.
                if (loss := now - stakes.standing(trial)) > _SLIGHT:
                    self.loss_costs[block.name] = loss

    def _scoring_places(self, game: Sandbox, stakes: Stakes, block: Block) -> dict[str, float]:
        """Worked out once a turn, and once for blocks that nothing seems to tell apart."""
        if not game.move(block):
            return {}
        if self._turn != game.turn:
            self._turn, self._places = game.turn, {}
        is_particular = block.name in game.rules.named_blocks or block.name in self.loss_costs
        key = (kind_of(game, block), is_particular and block.name)
        if key not in self._places:
            trial, values = game.fork(), dict[str, float]()
            for alike in _likely_places(game, block):
                trial.place(block.name, alike[0])
                values |= dict.fromkeys(alike, stakes.standing(trial))
            least = min(values.values())
            self._places[key] = {h: v - least for h, v in values.items() if v > least + _SLIGHT}
        return self._places[key]

    def _healing_places(self, game: Sandbox, block: Block) -> dict[str, float]:
        missing, found = game.rules.units[block.unit].steps - block.steps, {}
        for hex_, sites in game.board.sites.items() if missing > 0 else ():
            if distance(block.hex, hex_) > _FAR and hex_ not in game.board.cities:
                continue
            key = (block.unit, sites)
            if key not in self._healing:
                self._healing[key] = _steps_regained(game, block, hex_)
            if self._healing[key] > 0:
                found[hex_] = 1.2 * min(missing, self._healing[key])
        return found


def _likely_places(game: Sandbox, block: Block) -> list[list[str]]:
    """Those that a rule may name, and the nearest of each terrain.

    In a region the nearest hex stands for all of its terrain, and comes first in their list.
    """
    board, rules = game.board, game.rules
    single = [*board.sites, *board.cities]
    single += [one.hex for one in game.blocks.values() if one.name in rules.named_blocks]
    grounds: dict[object, list[str]] = {}
    for hex_ in sorted(board.hexes, key=lambda hex_: distance(block.hex, hex_)):
        regions = [name for name, region in board.regions.items() if hex_ in region]
        is_single = hex_ in single or (hex_ in rules.named_hexes and not regions)
        alike = grounds.setdefault(hex_ if is_single else (board.terrain[hex_], *regions), [])
        if regions or not alike:
            alike.append(hex_)
    return list(grounds.values())


def _add(gains: dict[str, float], more: dict[str, float]) -> None:
    for hex_, gain in more.items():
        gains[hex_] = gains.get(hex_, 0.0) + gain


def _restore_control(trial: Sandbox, game: Sandbox) -> None:
    for city, holder in game.control.items():
        if trial.control.get(city, holder) != holder:
            trial.set_control(city, holder)


def _steps_regained(game: Sandbox, block: Block, hex_: str) -> int:
    def wait(trial: Sandbox) -> None:
        trial.place(block.name, hex_)
        trial.announce("build_start")

    trial = suppose(game, wait)
    return trial.block(block.name).steps - block.steps if trial else 0


def _spread(game: Sandbox, block: Block, gains: dict[str, float]) -> dict[str, float]:
    lure = dict(gains)
    for goal in sorted(gains, key=lambda hex_: (-gains[hex_], distance(block.hex, hex_)))[:3]:
        for hex_, away in goals.distances(game, block.unit, goal).items():
            lure[hex_] = max(lure.get(hex_, 0.0), gains[goal] * _FADE**away)
    return lure


def _fetch_artifacts(
    game: Sandbox, stakes: Stakes, own: Sequence[Block], gains: dict[str, dict[str, float]]
) -> None:
    """The nearest block with a hand free goes for each one that is lying about."""
    for artifact in game.artifacts.values():
        hex_ = artifact.hex
        if hex_ is None or artifact.carrier:
            continue
        free = [block for block in own if not block.artifact and game.move(block)]
        if free:
            name = min([(distance(b.hex, hex_), b.serial, b.name) for b in free])[2]
            there = game.fork()
            there.place(name, hex_)
            taken = suppose(there, partial(Sandbox.hand_over, artifact=artifact.name, block=name))
            if taken:
                _add(gains[name], {hex_: stakes.gain(there, taken)})


def best_action(game: Sandbox, stakes: Stakes, name: str, hex_: str) -> float:
    """What a block would gain by acting in a hex, on a fresh turn."""
    there = game.fork()
    there.clear_turn()
    there.place(name, hex_)
    best = 0.0
    for verb in there.actions(there.block(name)):
        for order in there.legal_orders(stakes.player, verb=verb, block=name)[-1:]:
            trials = outcomes(there, stakes.player, order)
            gains = [stakes.gain(there, t) + _carried(there, t, name) for t in trials]
            best = max(best, (add_up(gains) + max(gains, default=0)) / (len(gains) + 1))
    return best


def _carried(before: Sandbox, after: Sandbox, name: str) -> float:
    """Some credit for bringing other blocks along, whose worth only a plan would show."""
    hex_ = before.block(name).hex
    return 6.0 * max(0, len(after.stacks.get(hex_, ())) - len(before.stacks[hex_]))


def _places_to_act(game: Sandbox, stakes: Stakes, block: Block) -> dict[str, float]:
    own = any("move" in action.phases for action in game.actions(block, own=True).values())
    if not (own or game.rules.common_actions) or not game.move(block):
        return {}
    board = game.board
    places = dict.fromkeys((*board.sites, *board.cities, *board.within(block.hex, 4 * own)))
    found = {}
    for hex_ in places:
        if distance(block.hex, hex_) <= 7 and game.stands(block, hex_):
            if (gain := best_action(game, stakes, block.name, hex_)) > _SLIGHT:
                found[hex_] = gain
    return found
