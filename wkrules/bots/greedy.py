"""`greedy`: quick, and plays by rules of thumb."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from operator import itemgetter

from wkrules import EffectError, Message, Order, Sandbox, Situation
from wkrules.bots import building, spending
from wkrules.bots.aims import Aims
from wkrules.bots.answers import MOST_TRIALS, Answerer
from wkrules.bots.arithmetic import add_up
from wkrules.bots.campaign import Campaign
from wkrules.bots.errands import Errands
from wkrules.bots.forces import force_of
from wkrules.bots.foresight import Decide
from wkrules.bots.hunches import Hunches
from wkrules.bots.style import Style
from wkrules.bots.tactics import BattleJudge, best_retreat, hit_cost, plain_victim
from wkrules.bots.trials import DONE, best_chosen, outcomes, shortlist, tried

_PLAIN = ("fire", "retreat", "pass", "lose")
_ROUTINE = (
    "move",
    "sail",
    "enter",
    "regroup",
    "raise",
    "deploy",
    "build",
    "recruit",
    "merge",
    "disband",
    "drop",
    "lose",
    "done",
)
_MOST_FREE_ORDERS = 12
_SAFE, _SAFER = 3.0, 7.0
"""How well a camp must do by staying, not to think of retreat for this round, and the next."""
_MOST_IMAGININGS = 4


class GreedyBot:
    """Plans a whole phase in an imagined game, and gives the plan's orders one by one."""

    def __init__(self, style: Style | None = None) -> None:
        self.style = style or Style()
        self._plans: dict[str, list[Order]] = {}
        """By the kind of decision. A plan ends with `done`, or is made afresh when it runs out."""
        self._moved = False
        """The phase's moves are planned, and what is left is to act where the blocks now stand."""
        self.aims = Aims(schemes=bool(self.style.replans))
        self.errands = Errands(self.aims)
        self._targets: list[str] = []
        self._last_considered: object = None
        self._stands: dict[object, set[str]] = {}
        """The rounds of a battle in which it has settled that none retreats, but perhaps these."""
        self._on_map, self._in_battle = Hunches(most=1, bar=1.0), Hunches(most=4, bar=0.0)
        self._imagined: Sandbox | None = None
        """The game as it last planned in it."""
        self._extras: tuple[object, int] = (None, 0)

    def decide(self, situation: Situation) -> Order:
        """The rules may go wrong in an imagined game, and not in the real one. It imagines anew."""
        for _ in range(_MOST_IMAGININGS):
            try:
                return self.aims.order(situation) or self._harmless(situation)
            except EffectError:
                continue
        orders = situation.legal_orders()  # If the fault is the real game's, this raises it.
        plain = (order for verb in ("fire", "done") for order in orders if order.verb == verb)
        return next(plain, None) or situation.random.choice(orders)

    def explain(self) -> list[Message]:
        """Its aims as they now stand."""
        marching = [Message("aim.cities", hexes=self._targets)] if self._targets else []
        return self.aims.explain() or marching

    def _harmless(self, situation: Situation) -> Order:
        """The first order that it thinks of which does not spoil its scheme."""
        while not self.aims.allows(situation, order := self._decide(situation)):
            if fallback := self.aims.refuse(situation, order):
                self._plans.clear()
                return fallback
        return order

    def _decide(self, situation: Situation) -> Order:
        kind, aside = situation.kind, situation.out_of_turn_verbs
        if aside and kind != "react" and (order := self.interrupt(situation)):
            return order
        if kind in ("setup", "move", "regroup", "build", "phase"):
            return self._follow_plan(situation, kind)
        if kind == "battle_turn":
            return self._battle_turn(situation)
        orders = [o for o in situation.legal_orders() if kind == "react" or o.verb not in aside]
        if len(orders) == 1 or kind == "fight":
            return orders[0]
        if kind == "hit" and self._imagined:
            if order := plain_victim(self._imagined, situation.player, situation.moment[2], orders):
                return order
        answers: dict[str, Callable[[Sandbox, Situation, list[Order]], Order]] = {
            "hit": self._hit,
            "lose": self._lose,
            "rout": self._rout,
            "dispel": self._dispel,
            "arm": self._arm,
            "react": self._react,
        }
        return answers.get(kind, self._choose)(situation.imagine(), situation, orders)

    def _choose(self, game: Sandbox, situation: Situation, orders: list[Order]) -> Order:
        def bot() -> Decide:
            return GreedyBot(self.style._replace(replans=0)).decide

        campaign = Campaign(game, situation.player, self.style, self.errands)
        return Answerer(situation, campaign, bot if self.style.replans else None).answer(orders)

    def interrupt(self, situation: Situation) -> Order | None:
        """It thinks of acting out of turn once in each phase, and in each round of a battle."""
        moment = situation.moment
        if moment == self._last_considered:
            return None
        self._last_considered = moment
        orders = [o for v in situation.out_of_turn_verbs for o in situation.legal_orders(verb=v)]
        with suppress(EffectError):
            return self._gainful(situation.imagine(), situation, orders) if orders else None
        return None

    def _react(self, game: Sandbox, situation: Situation, orders: list[Order]) -> Order:
        if self._may_give_free_order(game):
            return self._gainful(game, situation, [o for o in orders if o != DONE]) or DONE
        return DONE

    def _gainful(self, game: Sandbox, situation: Situation, orders: list[Order]) -> Order | None:
        """The order that does most good, if any does."""
        player, best, most = situation.player, None, 0.05
        usual = (tried(game, player, DONE) if situation.kind == "react" else None) or game
        campaign = Campaign(game, player, self.style, self.errands)
        fighting = any(block.owner == player for block in game.blocks_at(game.revealed or ""))
        judge = self._judge(game, situation) if fighting and game.battle in game.battles else None
        for order in shortlist(orders, 2, situation.random)[:MOST_TRIALS]:
            if judge:
                gain = judge.gain(order)
            else:
                worth = partial(campaign.gain_aside, usual)
                trials = outcomes(game, player, order)
                gains = [worth(best_chosen(game, player, order, one, worth)) for one in trials]
                gain = add_up(gains) / (len(gains) or 1)
            if gain > most:
                best, most = order, gain
        return best

    def _follow_plan(self, situation: Situation, kind: str) -> Order:
        plan = self._plans.setdefault(kind, [])
        for _ in range(len(plan) + 200):
            if not plan:
                plan += reversed(self.plan(situation, kind))
            order = plan.pop()
            if _is_listed(situation, order):
                return order
            if order == DONE:
                break
        orders = situation.legal_orders()
        return DONE if DONE in orders else situation.random.choice(orders)

    def plan(self, situation: Situation, kind: str) -> Sequence[Order]:
        """The next orders. Unless they end with `done`, it is asked again when they are given."""
        moved, self._moved = self._moved, False
        verbs = [verb for verb in _own_verbs(situation) if verb not in _ROUTINE]
        if moved or not self.style.replans:  # A spell is cast before the march, if at all.
            verbs = [verb for verb in verbs if verb != "cast"]
        extras = [order for verb in verbs for order in situation.legal_orders(verb=verb)]
        extras = [order for order in extras if order not in self.aims.refused]
        if extras and self._is_hasty():
            extras = self._on_map.pick(extras, situation.random)
        if not extras and (moved or (kind == "regroup" and self._stays(situation))):
            return [DONE]
        game, player = situation.imagine(), situation.player
        self._imagined = game
        if kind == "setup" or (kind == "build" and not extras):
            return self.spend(situation, game)
        if extras and not self._may_give_free_order(game):
            extras = []
        campaign = Campaign(game, player, self.style, self.errands)
        extra = campaign.best_extra(extras, situation.random)
        self._on_map.note(campaign.gains)
        if extra:
            self._moved = moved and campaign.moves_nothing(extra)
            return [extra]
        if kind == "build":
            return self.spend(situation, game)
        orders = () if moved or kind == "phase" else self.march(situation, campaign)
        self._moved = bool(orders)
        self._targets = list(campaign.targets) if orders else self._targets
        return orders or [DONE]

    def _is_hasty(self) -> bool:
        return self.style.hasty and self.aims.is_plain_war

    def _stays(self, situation: Situation) -> bool:
        """Whether the winners of a city keep to it. With more players, one may have to leave."""
        game, field = self._imagined, situation.moment[2]
        if not (game and field and self._is_hasty()) or game.players[2:]:
            return False
        cities = game.board.cities
        return field in cities and cities.keys().isdisjoint(game.board.neighbours[field])

    def spend(self, situation: Situation, game: Sandbox) -> Sequence[Order]:
        """All the orders of set-up or a build phase. They may be tried in `game`."""
        if situation.kind == "setup":
            return spending.massed_setup(game, situation.player, self.style)
        return building.build_orders(game, situation.player, self.style)

    def march(self, situation: Situation, campaign: Campaign) -> Sequence[Order]:
        """The moves of a move phase or a regroup."""
        return campaign.plan.orders

    def _may_give_free_order(self, game: Sandbox) -> bool:
        """Orders that cost nothing could go on for ever, so each moment has only so many."""
        moment = game.juncture
        count = self._extras[1] + 1 if self._extras[0] == moment else 1
        self._extras = (moment, count)
        return count <= _MOST_FREE_ORDERS

    def _judge(self, game: Sandbox, situation: Situation) -> BattleJudge:
        return BattleJudge(game, situation.player, self.style, self.errands.loss_costs)

    def _battle_turn(self, situation: Situation) -> Order:
        verbs = _own_verbs(situation)
        special = [o for v in verbs if v not in _PLAIN for o in situation.legal_orders(verb=v)]
        if special and self._is_hasty():
            special = self._in_battle.pick(special, situation.random)
        fires = situation.legal_orders(verb="fire")  # Listed last, so it is not checked again.
        if fires and not special and not self._may_leave(situation, verbs, fires[0].args[0]):
            return fires[0]
        game, player = situation.imagine(), situation.player
        judge = self._judge(game, situation)
        # Orders of the player's own, such as playing a card, take no block's turn.
        if free := [order for order in special if order.args[0] not in game.blocks]:
            special = [order for order in special if order not in free]
            order = self._gainful(game, situation, free)
            if order and self._may_give_free_order(game):
                return order
        name = special[0].args[0] if special else fires[0].args[0] if fires else None
        usual = [order for order in fires if order.args[0] == name]
        usual = usual or situation.legal_orders(verb="pass")[:1]
        if not usual:
            return self._rout(game, situation, situation.legal_orders())
        block = game.block(usual[0].args[0])
        special = [order for order in special if order.args[0] == name]
        if special and self._may_give_free_order(game):
            usual += shortlist(special, 2, situation.random)
        ways: list[Order] = []
        if situation.moment not in self._stands:
            will, (*battle, now) = judge.will_to_stay(block), situation.moment
            rounds = range(now, now + (will > _SAFE) + (will > _SAFER))
            self._stands = {(*battle, one): judge.precious() for one in rounds}
        if self._may_leave(situation, verbs, block.name):
            ways = situation.legal_orders(verb="retreat", block=block.name)
        return self.fight(situation, judge, usual, best_retreat(game, player, ways))

    def fight(
        self, situation: Situation, judge: BattleJudge, orders: list[Order], way_out: Order | None
    ) -> Order:
        """A block's turn: one of its ways to fight, or else its retreat."""
        if way_out and judge.should_leave(judge.game.block(way_out.args[0])):
            return way_out
        best = judge.best(orders, situation.random)
        self._in_battle.note(judge.gains)
        return best

    def _may_leave(self, situation: Situation, verbs: list[str], name: str) -> bool:
        """Whether a block's retreat is worth a thought."""
        moment = situation.moment
        if "retreat" not in verbs or name not in self._stands.get(moment, (name,)):
            return False
        if not (game := self._imagined):
            return True
        is_pursuing = moment[3] > (game.rules.options.get("rounds") or inf)
        return not is_pursuing and (name not in game.blocks or game.move(game.blocks[name]) > 0)

    def _hit(self, game: Sandbox, situation: Situation, orders: list[Order]) -> Order:
        def cost(order: Order) -> float:
            block = game.block(order.args[0])
            loss = hit_cost(game, block)
            return -loss if game.opposed(situation.player, block.owner, block.hex) else loss

        return min(orders, key=cost)

    def _lose(self, game: Sandbox, situation: Situation, orders: list[Order]) -> Order:
        def cost(order: Order) -> float:
            force = force_of(game, game.block(order.args[0]))
            return force.worth + force.last_worth

        return min(orders, key=cost)

    def _rout(self, game: Sandbox, situation: Situation, orders: list[Order]) -> Order:
        retreats = [order for order in orders if order.verb == "retreat"]
        return best_retreat(game, situation.player, retreats) or orders[0]

    def _dispel(self, game: Sandbox, situation: Situation, orders: list[Order]) -> Order:
        judge = self._judge(game, situation)
        dispels = [order for order in orders if order.verb == "dispel"]
        best = max(dispels, key=lambda order: game.block(order.args[0]).steps)
        return best if DONE not in orders or judge.should_dispel(best) else DONE

    def _arm(self, game: Sandbox, situation: Situation, orders: list[Order]) -> Order:
        judge = self._judge(game, situation)
        useful = [order for order in orders if order.verb in ("give", "wield")]
        gain, best = max(
            ((judge.gain(o), o) for o in useful), key=itemgetter(0), default=(0.0, DONE)
        )
        if gain > 0.05 and self._may_give_free_order(game):
            return best
        return DONE if DONE in orders else orders[0]


def _own_verbs(situation: Situation) -> list[str]:
    """Those that answer the decision."""
    aside = situation.out_of_turn_verbs
    return [verb for verb in situation.verbs() if verb not in aside]


def _is_listed(situation: Situation, order: Order) -> bool:
    """A plan was made for an imagined game, and the real one may have gone otherwise."""
    if order.verb in ("raise", "recruit", "build"):  # There are many, and one way to write each.
        return situation.check(order) is None
    block = order.args[0] if order.verb in ("move", "sail", "regroup", "disband", "cast") else None
    return order in situation.legal_orders(verb=order.verb, block=block)
