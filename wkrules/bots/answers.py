"""Answering a pack's questions: plain choices, choices of several, and sealed bids."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial

from wkrules import Decision, Option, Order, Sandbox, Situation
from wkrules.bots.arithmetic import add_up
from wkrules.bots.campaign import Campaign
from wkrules.bots.foresight import Decide, glimpse
from wkrules.bots.hands import hand_lead
from wkrules.bots.tactics import BattleJudge
from wkrules.bots.trials import after_pick, finished, give, outcomes, suppose, tried

MOST_TRIALS = 24
_MOST_FORESEEN = 6
_SLIGHT = 0.005
_REFUSED = -1e9
_KEPT_EFFECT = 0.3
"""The share of what a card would do now that it is worth in the hand."""


class Answerer:
    """`bot` makes a player for the games that it plays on in. Without one, it does not play on."""

    def __init__(
        self, situation: Situation, campaign: Campaign, bot: Callable[[], Decide] | None
    ) -> None:
        self.situation, self.campaign, self.bot = situation, campaign, bot
        self.game, self.player, self.random = campaign.game, situation.player, situation.random
        self._effect = cache(self._effect_of)

    def answer(self, orders: Sequence[Order]) -> Order:
        game, decision = self.game, self.situation.decision
        several = decision.kind == "choose" and decision.options[0].picks
        if game.is_sealed and not several and all(_is_number(order) for order in orders):
            return self._bid(sorted(orders, key=lambda order: int(order.args[0])))
        if game.is_sealed:
            self._others_answer(game, self.random.choice)
            orders = self.random.sample(orders, len(orders))  # So that it cannot be foreseen.
        if several:
            return self._best(self._few_sets(decision))
        if len(orders) > MOST_TRIALS:
            orders = [orders[0], *self.random.sample(orders[1:-1], MOST_TRIALS - 2), orders[-1]]
        return self._best(orders)

    def _others_answer(self, game: Sandbox, pick: Callable[[list[Order]], Order]) -> None:
        """So that the player's sealed answer is the last."""
        for other in game.waiting_for:
            if other != self.player and (orders := game.legal_orders(other, verb="choose")):
                give(game, other, pick(orders))

    def _best(self, orders: Sequence[Order], *, at_once: bool = False) -> Order:
        """By what each does at once. If they differ in more than that shows, by playing on."""
        game, campaign = self.game, self.campaign
        if game.revealed in game.battles:
            judge = BattleJudge(game, self.player, campaign.style, campaign.errands.loss_costs)
            fought = {order: judge.worth_of(order) for order in orders}
            orders = [order for order in orders if fought[order] > max(fought.values()) - _SLIGHT]
            if len(orders) == 1 or at_once:
                return orders[0]
        trials = {order: outcomes(game, self.player, order) for order in orders}
        worths = {order: self._mean_gain(some) for order, some in trials.items()}
        ranked = sorted((o for o in orders if trials[o]), key=lambda order: -worths[order])
        if len({_unseen(trials[order][0], self.player) for order in ranked}) < 2:
            return ranked[0] if ranked else orders[0]
        if at_once or self.bot is None:  # To do something is likelier right than to pass.
            equals = [order for order in ranked if worths[order] > worths[ranked[0]] - _SLIGHT]
            return min(equals, key=lambda order: not at_once and order.args == ("none",))
        ranked = self._unlike(ranked, worths)
        best, most = ranked[0], _REFUSED
        for order in ranked:
            luck = worths[order] - self._gain(trials[order][0])
            if (worth := luck + self._foreseen(trials[order][0])) > most + _SLIGHT:
                best, most = order, worth
        return best

    def _unlike(self, ranked: list[Order], worths: dict[Order, float]) -> list[Order]:
        """The few to play on after: the best at once, and of equals a different few each time."""
        rest = self.random.sample(ranked[1:], len(ranked) - 1)
        return [ranked[0], *sorted(rest, key=lambda order: -worths[order])[: _MOST_FORESEEN - 1]]

    def _mean_gain(self, trials: Sequence[Sandbox]) -> float:
        return add_up(map(self._gain, trials)) / len(trials) if trials else _REFUSED

    def _gain(self, trial: Sandbox) -> float:
        game, player = self.game, self.player
        gain = self.campaign.stakes.gain(game, trial) + trial.budget(player) - game.budget(player)
        if game.rules.cards and trial.hand(player) != game.hand(player):
            spent = Counter(game.hand(player)) - Counter(trial.hand(player))
            gain -= _KEPT_EFFECT * add_up(map(self._effect, spent.elements()))
        return gain

    def _effect_of(self, kind: str) -> float:
        """What a card would gain if it were played now."""
        trial = suppose(self.game, partial(Sandbox.play_card, kind=kind, player=self.player))
        if trial is None:
            return 0.0
        spent = hand_lead(self.game, self.player) - hand_lead(trial, self.player)
        gain = self.campaign.stakes.gain(self.game, trial) + max(0.0, spent)
        return max(0.0, gain) + 0.5 * bool(self.game.rules.cards[kind].phases)

    def _foreseen(self, trial: Sandbox) -> float:
        """The gain at once, and that of the moves or battles that follow."""
        if self.bot is None:
            return self._gain(trial)
        gains = []
        for luck in range(2 if self.game.phase == "combat" else 1):
            trial.set_dice(seed=self.game.seed + luck)
            if later := glimpse(self.game, trial, self.player, self.bot):
                gains.append(self.campaign.progress(trial, later))
        return self._gain(trial) + add_up(gains) / len(gains) if gains else _REFUSED

    def _few_sets(self, decision: Decision) -> list[Order]:
        """For a choice of several: the best pick by pick, and some of other sizes."""
        option = decision.options[0]
        while option.choice:
            picks = option.targets[-MOST_TRIALS:]
            ways = {finished(decision, after_pick(decision, option, w)): w for w in reversed(picks)}
            option = after_pick(decision, option, ways[self._best([*ways], at_once=True)])
        sizes = (self._strongest(decision, size) for size in (0, 1, 2, MOST_TRIALS))
        return list(dict.fromkeys((option.order, *sizes)))

    def _strongest(self, decision: Decision, size: int) -> Order:
        """As near to so many picks as is allowed, with the strongest blocks first."""
        blocks = self.game.blocks
        option: Option = decision.options[0]
        for _ in range(size):
            if picks := [word for word in option.targets if option.choice and word != "none"]:
                word = max(picks, key=lambda w: blocks[w].steps if w in blocks else 0)
                option = after_pick(decision, option, word)
        return finished(decision, option)

    def _bid(self, orders: Sequence[Order]) -> Order:
        """A sealed number. Where it could be outbid, it offers part of what winning is worth."""

        def against(rivals: int, place: int) -> Sandbox | None:
            game = self.game.fork()
            self._others_answer(game, lambda theirs: theirs[min(rivals, len(theirs) - 1)])
            game.set_dice(seed=self.game.seed)
            return tried(game, self.player, orders[place])

        def gain(rivals: int, place: int) -> float:
            trial = against(rivals, place)
            return self._gain(trial) if trial else _REFUSED

        last = len(orders) - 1
        spread = {round(last * part / MOST_TRIALS) for part in range(MOST_TRIALS + 1)}
        gains = {place: gain(0, place) for place in sorted({*range(min(last, 4)), *spread})}
        winning = max(range(1, last + 1), key=lambda place: gains.get(place, _REFUSED))
        won, lost = against(0, winning), against(winning + 1, winning)
        prize = self._foreseen(won) - self._foreseen(lost) if won and lost else 0.0
        if won and lost and won.variables != lost.variables:
            prize = max(prize, self._gain(won) - self._gain(lost))
        floor = gains[winning] - prize * self.random.uniform(0.2, 0.6)
        if prize < _SLIGHT or gains[winning] + prize < gains[0] or winning == last:
            return orders[max(gains, key=gains.__getitem__)]
        affordable = [place for place in gains if place >= winning and gains[place] >= floor]
        return orders[affordable[-1] if gains[winning] - gains[affordable[-1]] > 0 else winning]


def _is_number(order: Order) -> bool:
    return len(order.args) == 1 and order.args[0].removeprefix("-").isdigit()


def _unseen(trial: Sandbox, player: str) -> str:
    """All that an answer may change, and that shows its worth only in what can then be done."""
    blocks = [(b.name, b.hex, b.grants, b.aside) for b in trial.blocks.values()]
    hand = trial.hand(player)
    return repr((dict(trial.variables), hand, blocks, trial.turn_order, trial.map_changes))
