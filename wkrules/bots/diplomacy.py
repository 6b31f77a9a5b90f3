"""Foreseeing whether another player would accept an offer that changes the sides."""

from wkrules import Order, Sandbox
from wkrules.bots.stakes import Stakes
from wkrules.bots.trials import suppose, tried

_MOST_ANSWERS = 8


def as_answered(game: Sandbox, player: str, order: Order, trial: Sandbox) -> Sandbox:
    """`trial` is the game after the order, with everyone's default answers.

    If another player was asked, and would rather give an answer that changes the sides, this is
    the game after that answer instead.
    """
    choosers = (data["player"] for kind, data in trial.events(None) if kind == "choose")
    other = next(choosers, player)
    asked = other != player and suppose(game, lambda twin: twin.submit(player, order))
    if not asked or asked.waiting_for != (other,) or asked.decision_kind(other) != "choose":
        return trial
    answers = (tried(asked, other, answer) for answer in asked.legal_orders(other)[:_MOST_ANSWERS])
    realigned = [after for after in answers if after and after.sides != trial.sides]
    stakes = Stakes(game, other)
    return max([trial, *realigned], key=lambda after: stakes.gain(game, after))
