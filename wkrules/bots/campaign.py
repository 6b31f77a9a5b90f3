"""A player's phase on the map: the plan, and whether a spell or action should come before it."""

from collections.abc import Sequence
from functools import cached_property, partial
from math import inf
from random import Random

from wkrules import Order, Sandbox
from wkrules.bots import goals, planning
from wkrules.bots.arithmetic import add_up
from wkrules.bots.diplomacy import as_answered
from wkrules.bots.errands import Errands, best_action
from wkrules.bots.forces import LATER_SPELLS
from wkrules.bots.foresight import at_phase_end
from wkrules.bots.hands import hand_lead
from wkrules.bots.planning import Lures, Plan
from wkrules.bots.prospects import Prospects, alters_rules
from wkrules.bots.spending import distances_to_front
from wkrules.bots.stakes import GOLD, SEEN, Stakes
from wkrules.bots.style import Style
from wkrules.bots.survey import Survey
from wkrules.bots.trials import best_chosen, outcomes, shortlist

_WORTH_DOING = 0.1
_WORTH_PLANNING = 1.0
_CASTING = 1.0
"""What a spell must gain beyond its steps, which are missed until they are built again."""
_SPELLS_TRIED = 2
"""For each plan that may be made again."""
_IDLE_GOLD = 0.03
"""A coin in a city that has nothing to spend it on."""
_IDLE_LOOT = -0.5
"""The same, if a spell takes it from another city: their loss alone is not worth a step."""
_ABOUT_AGAIN = 1.0
"""A block that leaves its shelter, or is carried from where it was cut off."""


class Campaign:
    def __init__(self, game: Sandbox, player: str, style: Style, errands: Errands) -> None:
        self.game, self.player, self.style, self.errands = game, player, style, errands
        self.stakes = Stakes(game, player, style.point)
        self.gains: dict[Order, float] = {}
        """Of the orders that `best_extra` has tried."""
        self._altering: set[Order] = set()

    @cached_property
    def lures(self) -> Lures:
        return self.errands.lures(self.game, self.stakes)

    @cached_property
    def survey(self) -> Survey:
        self.lures  # noqa: B018 (finding them also finds which blocks are costly to lose)
        return Survey(self.game, self.player, self.style, self.errands.loss_costs)

    @cached_property
    def targets(self) -> dict[str, float]:
        if not self.stakes.cities_only:  # Blocks may have the author's reasons to stand still.
            return goals.targets(self.survey)
        return goals.targets(self.survey, self.errands.patience.given_up(self.game, self.player))

    @cached_property
    def plan(self) -> Plan:
        return planning.plan(self.survey, self.targets, self.lures)

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.survey, self.plan, self.targets, self.lures)

    def best_extra(self, orders: Sequence[Order], random: Random) -> Order | None:
        """The spell, action or pick-up that gains most, if any gains.

        Each is weighed against the plan as it stands. Planning again is slow, so that is kept for
        those that promise most by it. Only a few spells are tried, a different few each turn.
        """
        gains = self.gains
        hopes: list[tuple[float, Order, float, Sandbox]] = []
        for order in self._to_try(orders, random):
            trials = outcomes(self.game, self.player, order)
            if not trials:
                continue
            trials = [as_answered(self.game, self.player, order, trial) for trial in trials]
            worth = partial(self._gain, order)
            trials = [best_chosen(self.game, self.player, order, one, worth) for one in trials]
            each = [self._gain(order, trial) for trial in trials]
            gain = gains[order] = (add_up(each) + max(each)) / (len(each) + 1)
            if self.game.phase == "move" and self._alters_plan(order, trials[0]):
                self._altering.add(order)
                kept = self.prospects.as_planned(trials[0])
                gains[order] += kept
                hope = gain + max(kept, self.prospects.promise(trials[0], order.args[0]))
                if hope > max(0.0, gains[order]) + _WORTH_PLANNING:
                    hopes.append((hope, order, gain, trials[0]))
        hopes.sort(key=lambda hope: -hope[0])
        for hope, order, gain, trial in hopes[: self.style.replans]:
            if hope > max(gains.values()):
                gains[order] = max(gains[order], gain + self._replanned(trial))
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best and gains[best] > _WORTH_DOING else None

    def _to_try(self, orders: Sequence[Order], random: Random) -> list[Order]:
        others = shortlist([order for order in orders if order.verb != "give"], 2, random)
        random.shuffle(others)
        if self.game.phase == "move":
            spells = [order for order in others if order.verb == "cast"]
            others = [o for o in others if o not in spells[_SPELLS_TRIED * self.style.replans :]]
        return [order for order in orders if order.verb == "give"] + others

    def moves_nothing(self, order: Order) -> bool:
        """For an order that `best_extra` has weighed."""
        return order not in self._altering

    def _gain(self, order: Order, trial: Sandbox) -> float:
        game = self.game
        gain = self.stakes.gain(game, trial)
        if order.verb == "give":
            taker = trial.block(order.args[1])
            unit = trial.rules.units[taker.unit]
            return gain + 0.05 * taker.steps - (0 if unit.move else 0.5)
        block = game.blocks.get(order.args[0])
        if block and block.artifact and trial.variables != game.variables:
            gain += self._load_worth(trial, block.name) - self._load_worth(game, block.name)
        elif game.phase != "move" and trial.variables != game.variables:  # It may tell later.
            gain = max(gain, self.stakes.gain(self._left_alone, at_phase_end(trial)))
        gain -= _CASTING * (order.verb == "cast")
        gain -= 0.75 * SEEN * self._idly_seen(trial)
        if order.verb == "cast" and order.args[0] not in trial.blocks and self.stakes.turns_left:
            gain -= LATER_SPELLS
        if block and block.aside == "shelter" and not trial.blocks.get(block.name, block).aside:
            gain += _ABOUT_AGAIN
        if block and not block.carrier and trial.blocks.get(block.name, block).carrier:
            gain += _ABOUT_AGAIN * self.prospects.is_cut_off(block)
        if trial.gold != game.gold:
            gain -= self._waste(trial, self._idle_coin(order, trial))
        return gain

    def _idle_coin(self, order: Order, trial: Sandbox) -> float:
        if order.args[-1].isdigit():  # Where it names the amount, it sends no more than is wanted.
            return -0.02
        is_taken = any(trial.gold.get(city, 0) < gold for city, gold in self.game.gold.items())
        return _IDLE_LOOT if is_taken and order.verb == "cast" else _IDLE_GOLD

    @cached_property
    def _left_alone(self) -> Sandbox:
        return at_phase_end(self.game)

    def _idly_seen(self, trial: Sandbox) -> int:
        """How many enemies are newly shown where no attack is planned."""
        old, player = self.game.blocks, self.player
        return add_up(
            block.hex not in self.prospects.ends.values()
            for name, block in trial.blocks.items()
            if block.scouted and name in old and not self.game.sees(player, old[name])
            if trial.sees(player, block)
        )

    def _waste(self, trial: Sandbox, idle_coin: float) -> float:
        """What the stakes overrate new gold by, in cities that cannot spend it."""
        game, waste = self.game, 0.0
        for city, holder in trial.control.items() if self.stakes.turns_left else ():
            old, new = game.gold.get(city, 0), trial.gold[city]
            if holder == self.player and new > old:
                idle = min(new - old, self.prospects.idle_gold(trial, city))
                waste += (GOLD - idle_coin) * idle + GOLD * (min(new, 6) - min(new - idle, 6))
                away = distances_to_front(game, self.player, [city])[city]
                waste += 0.01 * min(away, 10) * (new - old - idle)
        return waste

    def _load_worth(self, game: Sandbox, name: str) -> float:
        """What a carrier has taken up is worth most of what it could do with it at the front."""
        cities = [hex_ for hex_, holder in game.control.items() if holder == self.player]
        if (
            name not in game.blocks
            or not cities
            or not game.rules.units[game.blocks[name].unit].move
        ):
            return 0.0
        away = distances_to_front(game, self.player, cities)
        front = min(cities, key=lambda hex_: away[hex_] + self.game.gold.get(hex_, 0))
        return 0.75 * best_action(game, self.stakes, name, front)

    def _alters_plan(self, order: Order, trial: Sandbox) -> bool:
        old, new = self.game, trial
        if order.verb == "cast" or alters_rules(old, new) or new.stacks != old.stacks:
            return order.verb == "cast" or new.artifacts == old.artifacts
        return order.args[0] in new.moved - old.moved or any(
            (block.grants, block.aside) != (old.blocks[name].grants, old.blocks[name].aside)
            for name, block in new.blocks.items()
        )

    def _replanned(self, trial: Sandbox) -> float:
        """A plan's value counts the cities held, so their points are not counted twice."""
        plan = self._plan_after(trial)
        if not self.prospects.is_used(plan):
            return -inf
        value = plan.value - self.plan.value
        if trial.control != self.game.control:
            value -= self.stakes.standing(trial) - self.stakes.standing(self.game)
        return value

    def progress(self, trial: Sandbox, later: Sandbox) -> float:
        """The worth of the map in a later game, with what was won and lost there since `trial`.

        Income and cards drawn are left out, since not every way of playing on gets so far.
        """
        stakes, value = self.stakes, 0.0
        if not later.outcome:
            value = self._plan_after(later).value
            for city, holder in trial.control.items():  # The plan has counted the cities.
                if later.control.get(city, holder) != holder:
                    later.set_control(city, holder)
        for game, sign in ((later, -1), (trial, 1)):
            value += sign * (stakes.gold_lead(game) + hand_lead(game, self.player))
        return value + stakes.gain(trial, later)

    def gain_aside(self, usual: Sandbox, trial: Sandbox) -> float:
        """For an order out of turn. `usual` is the game if it is not given."""
        if trial.stacks == usual.stacks:
            return self.stakes.gain(usual, trial)
        return self.progress(usual, trial.fork()) - self._plan_after(usual).value

    def _plan_after(self, later: Sandbox) -> Plan:
        """For a game that has gone on from this one, with the same aims and prices."""
        survey = Survey(later, self.player, self.style, self.errands.loss_costs, self.survey.prizes)
        return planning.plan(survey, self.targets, self.lures, self.game)
