"""The plans that `search` compares. Greedy's own comes first, and each ends with `done`."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from wkrules import Order, Sandbox, Situation
from wkrules.bots import goals, planning
from wkrules.bots.building import build_orders
from wkrules.bots.campaign import Campaign
from wkrules.bots.spending import massed_setup, setup_orders
from wkrules.bots.style import Style
from wkrules.bots.survey import Survey
from wkrules.bots.trials import DONE, tried

Orders = tuple[Order, ...]
_TRIES = 3
"""How many plans it may think of for each that it wants."""
_ROUTED = ("move", "sail", "enter", "regroup")


def distinct(ideas: Iterable[Orders], most: int) -> list[Orders]:
    """The first few that differ in more than their sequence and their routes."""
    plans: dict[tuple[tuple[str, ...], ...], Orders] = {}
    for orders in islice(ideas, _TRIES * most):
        gist = [(o.args[0], o.args[-1]) if o.verb in _ROUTED else (o.verb, *o.args) for o in orders]
        plans.setdefault(tuple(sorted(gist)), orders)
        if len(plans) == most:
            break
    return list(plans.values())


def armies(situation: Situation, game: Sandbox, style: Style) -> Iterator[Orders]:
    """The best blocks, massed or spread; the most for the gold; a whim; and then any swap."""
    player = situation.player
    usual = tuple(massed_setup(game, player, style))
    yield usual
    yield tuple(setup_orders(game.fork(), player, style))
    for other in (style._replace(thrift=1.0), style._replace(whims=True)):
        yield tuple(massed_setup(game, player, other))
    while len(usual) > 2:
        orders = list(usual)
        one, two = situation.random.sample(range(len(usual) - 1), 2)
        for at, to in ((one, two), (two, one)):
            piece, _, *rest = usual[to].args
            orders[at] = Order(usual[to].verb, (piece, usual[at].args[1], *rest))
        yield tuple(orders)


def builds(situation: Situation, game: Sandbox, style: Style) -> Iterator[Orders]:
    """Greedy's purchases, none, the most for the gold, and then each recruit ahead of the rest."""
    player = situation.player
    yield tuple(build_orders(game.fork(), player, style))
    yield (DONE,)
    yield tuple(build_orders(game.fork(), player, style._replace(thrift=1.0)))
    recruits = game.legal_orders(player, verb="recruit")
    for recruit in situation.random.sample(recruits, len(recruits)):
        if trial := tried(game, player, recruit):
            yield (recruit, *build_orders(trial, player, style))


def marches(situation: Situation, campaign: Campaign) -> Iterator[Orders]:
    """Greedy's plan, and then those that it would make in other styles."""
    yield (*campaign.plan.orders, DONE)
    for style in _styles(campaign, situation.random):
        survey = Survey(campaign.game, situation.player, style, campaign.errands.loss_costs)
        yield (*planning.plan(survey, goals.targets(survey), campaign.lures).orders, DONE)


def _styles(campaign: Campaign, random: Random) -> Iterator[Style]:
    """All out, headlong, guarded, bold, for each goal, and then any mixture."""
    usual = campaign.style
    yield usual._replace(daring=1.5, point=3 * usual.point, relief=0.1)
    yield usual._replace(caution=0.1, relief=0.0, pull=2 * usual.pull)
    yield usual._replace(caution=0.8, foresight=0.3)
    yield usual._replace(daring=1.4, caution=0.25, relief=0.3, pull=0.5 * usual.pull)
    yield from (usual._replace(goal=goal) for goal in [*campaign.targets][:2])
    while True:
        yield usual._replace(
            point=usual.point * random.choice((0.5, 1, 2, 4)),
            daring=random.choice((0.7, 1.0, 1.0, 1.3, 1.8)),
            caution=random.random(),
            foresight=0.4 * random.random(),
            relief=random.random(),
            pull=usual.pull * random.choice((0.3, 1, 2)),
            rest=2 * usual.rest * random.random(),
            goal=random.choice([None, *campaign.targets]),
        )
