"""Trying an order in an imagined game, to see what it does."""

from collections.abc import Callable, Sequence
from random import Random

from wkrules import Decision, Option, Order, Sandbox, WkrulesError

DONE = Order("done")
_MOST_ANSWERS = 12


def give(game: Sandbox, player: str, order: Order) -> bool:
    """False if the order is refused or goes wrong."""
    try:
        game.try_order(player, order)
    except WkrulesError:
        return False
    return True


def suppose(game: Sandbox, change: Callable[[Sandbox], object]) -> Sandbox | None:
    """A copy of the game after a change; None if an effect goes wrong."""
    trial = game.fork()
    try:
        change(trial)
    except WkrulesError:
        return None
    return trial


def tried(game: Sandbox, player: str, order: Order, dice: tuple[int, ...] = ()) -> Sandbox | None:
    """A copy of the game after the order."""
    trial = game.fork()
    trial.set_dice(first=dice)
    if not give(trial, player, order):
        return None
    trial.set_dice(first=())
    return trial


def outcomes(game: Sandbox, player: str, order: Order) -> list[Sandbox]:
    """What may come of an order: one game, or a few if it rolls dice."""
    found: list[Sandbox] = []
    for luck in range(3):
        trial = game.fork()
        trial.set_dice(seed=game.seed + luck)
        if give(trial, player, order):
            found.append(trial)
        if trial.rolls == game.rolls:
            break
    return found


def best_chosen(
    game: Sandbox, player: str, order: Order, trial: Sandbox, worth: Callable[[Sandbox], float]
) -> Sandbox:
    """`trial` is the game after an order, with default answers to all that it asks.

    If it asks the player to choose, as a card does, this is the game after the best answer.
    """
    choosers = (data["player"] for kind, data in trial.events(None) if kind == "choose")
    asked = next(choosers, None) == player and suppose(game, lambda it: it.submit(player, order))
    if not asked or asked.decision_kind(player) != "choose":
        return trial
    answers = asked.legal_orders(player, verb="choose")
    some = answers[:: 1 + len(answers) // _MOST_ANSWERS]
    return max([trial, *filter(None, (tried(asked, player, one) for one in some))], key=worth)


def after_pick(decision: Decision, option: Option, word: str) -> Option:
    """`word` is one of the option's targets."""
    longer = decision.narrow(Order(option.order.verb, (*option.order.args, word)))
    assert longer is not None
    return longer


def finished(decision: Decision, option: Option) -> Order:
    """The option with the last target of each choice left, which is `none` where that will do."""
    while option.choice:
        option = after_pick(decision, option, option.targets[-1])
    return option.order


def shortlist(orders: Sequence[Order], each: int, random: Random) -> list[Order]:
    """At most `each` ways of using a spell, and three times as many of an action.

    Amounts are spread evenly, up to the largest.
    """
    kinds: dict[tuple[str, ...], list[Order]] = {}
    for order in orders:
        kind = (order.verb, *order.args[: 2 if order.verb in ("cast", "play") else 1])
        kinds.setdefault(kind, []).append(order)
    chosen: list[Order] = []
    for ways in kinds.values():
        most = each if ways[0].verb == "cast" else 3 * each
        if len(ways) <= most:
            chosen += ways
        elif ways[-1].args[-1].isdigit():
            chosen += [ways[len(ways) * (part + 1) // most - 1] for part in range(most)]
        else:
            chosen += random.sample(ways, most)
    return chosen
