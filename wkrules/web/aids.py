"""The odds of an attack, and a hint. Each is worked out on a copy, and holds nobody up."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import dropwhile
from random import Random

from wkrules.analysis.attack_odds import BATTLES, attack_odds
from wkrules.bots.seating import HINTS_FROM, BotError, advice
from wkrules.bots.situation import Situation
from wkrules.effects import EffectError
from wkrules.engine import Order, View
from wkrules.messages import Message
from wkrules.render.words import played_by
from wkrules.web.picture import Json
from wkrules.web.table import Table
from wkrules.web.together import TRAVEL, send_together


def odds(table: Table, player: str, names: tuple[str, ...], hex_: str, token: str) -> Json:
    """Of the battle in a hex, once these blocks have gone there. Empty if there would be none."""
    return table.remembered(_odds, player, names, hex_, token)


def _odds(table: Table, player: str, names: tuple[str, ...], hex_: str, token: str) -> Json:
    game, _ = table.copy_for(player, token)
    orders: list[Order] = []
    if player not in game.waiting_for or hex_ not in game.view(player).terrain:
        return {}
    with suppress(EffectError):
        # Not in the copy, where a move could set off what is hidden.
        trial = Situation(game, player, Random(0)).imagine()

        def give(order: Order) -> None:
            orders.append(order)
            trial.try_order(player, order)

        # A block that is picked alone may be sent where it is one too many.
        send_together(trial, trial.rules, player, names, hex_, give, heeds_warnings=len(names) > 1)
    if (found := attack_odds(game, player, hex_, orders)) is None:
        return {}
    percent = 5 * round(20 * found.chance)
    id_ = "slim" if percent < 5 else "sure" if percent > 95 else "about"
    chance = Message(f"chance.{id_}", percent=percent)
    said = {
        "tag": Message("odds.tag", chance=chance),
        "text": _losses(hex_, chance, round(found.lost), round(found.dealt)),
        "basis": Message("odds.basis", battles=BATTLES),
    }
    if later := _enemies_to_move(game.view(player), player):
        said["risk"] = Message("odds.risk", count=len(later), players=later)
    if len(orders) < len(names):
        said["text"] = Message("odds.only", count=len(orders), odds=said["text"])
    return {key: str(message) for key, message in said.items()}


def _losses(hex_: str, chance: Message, lost: int, dealt: int) -> Message:
    if lost:
        id_ = "odds.text" if dealt else "odds.dear"
        return Message(id_, hex=hex_, chance=chance, count=lost, dealt=dealt)
    return Message(
        "odds.cheap" if dealt else "odds.bloodless", hex=hex_, chance=chance, count=dealt
    )


def _enemies_to_move(view: View, player: str) -> list[str]:
    later = dropwhile(lambda one: one != player, view.order if view.phase == "move" else ())
    return [one for one in later if view.sides[one] != view.sides[player]]


def hint(table: Table, player: str, token: str) -> Json:
    """What a bot would do, in words and as the keys of the picks that lead to it."""
    return table.remembered(_hint, player, token)


def _hint(table: Table, player: str, token: str) -> Json:
    game, state = table.copy_for(player, token)
    path: Sequence[Json] = ()
    if state["decision"]:
        with suppress(BotError):
            # The game's seed, and its count of orders, are secrets.
            order = advice(game, player, HINTS_FROM, 0, 0)
            path = _path_to(table, player, token, state["decision"]["menu"], order)
    if not path:
        return {"text": str(Message("advice.none", bot=played_by(HINTS_FROM))), "keys": []}
    picks = " › ".join(pick["label"] for pick in path)
    text = Message("advice.picks", bot=played_by(HINTS_FROM), picks=picks)
    return {"text": str(text), "keys": [pick["key"] for pick in path]}


def _path_to(table: Table, player: str, token: str, menu: list[Json], order: Order) -> list[Json]:
    """A bot may take a route that is not listed. Then any to the same hex will do."""
    words = [order.verb, *order.args]
    near: list[Json] = []
    for path in _paths(menu):
        last = path[-1]
        listed = (last.get("order") or last["begun"]).split()
        if "begun" in last and listed == words[: len(listed)]:
            following = table.next_choice(player, last["begun"], token)["picks"]
            return path + _path_to(table, player, token, following, order)
        if listed == words:
            return path
        if order.verb in TRAVEL and (listed[:2], listed[-1]) == (words[:2], words[-1]):
            near = near or path
    return near


def _paths(picks: list[Json]) -> Iterator[list[Json]]:
    for pick in picks:
        for rest in _paths(pick["next"]) if "next" in pick else [[]]:
            yield [pick, *rest]
