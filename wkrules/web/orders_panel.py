"""A decision as the orders panel shows it: its title, what bears on it, and its menu."""

from collections.abc import Sequence

from wkrules.board import distance
from wkrules.engine import Order
from wkrules.messages import Message
from wkrules.render import labels
from wkrules.render.presenter import Presenter
from wkrules.web.menu import Menu
from wkrules.web.picture import Json, Looks


def orders_panel(presenter: Presenter, pieces: Sequence[Json], looks: Looks) -> Json:
    decision, menu = presenter.decision, Menu(presenter, pieces, looks).tree()
    takes = decision.hits and any(one.order.args[0] in presenter.own for one in decision.options)
    prompt = Message("panel.take_hits", count=decision.hits) if takes else decision.message
    panel: Json = {
        "kind": decision.kind,
        "prompt": presenter.names.say(prompt),
        "hint": str(labels.hint(decision) or ""),
        "menu": menu,
        "places": _places(presenter, {pick["at"] for pick in menu if "at" in pick}),
    }
    if decision.spell:
        panel["card"] = f"spell {decision.spell.spell}"
    if alarm := labels.alarm(decision, presenter.rules.phrases):
        panel["alarm"] = str(alarm)
    for pick in menu if decision.kind in ("battle_turn", "rout") else ():
        if pick.get("piece") in presenter.own and "next" in pick:
            pick |= _no_retreat(presenter, pick["piece"])
            # A wizard's spells would push its retreat out of sight.
            pick["next"].sort(key=lambda one: one.get("role") == "spell" or one["key"] == "pass")
    if decision.kind == "build":
        _explain_prices(presenter, panel)
    _let_each_block_ask(presenter, menu)
    return panel


def _no_retreat(presenter: Presenter, name: str) -> Json:
    """Why a block cannot retreat. Where no one reason covers it, what closes each way out."""
    decision, here = presenter.decision, presenter.own[name].hex
    why = refusal.message if (refusal := decision.held_back.get(name)) else None
    if decision.kind == "rout" and "lose" in presenter.verbs:
        why = Message("retreat.nowhere", block=name)
    if why is None:
        return {}
    found: Json = {"barred": presenter.names.say(Message("panel.no_retreat", why=why))}
    if here and why.id == "retreat.nowhere":
        near = [hex_ for hex_ in presenter.view.terrain if distance(hex_, here) == 1]
        refusals = filter(None, (decision.refusal(Order("retreat", (name, h))) for h in near))
        found["reasons"] = list(dict.fromkeys(presenter.names.say(r.message) for r in refusals))
    return found


def _explain_prices(presenter: Presenter, panel: Json) -> None:
    """Say what a city's gold is too little for, since it can be saved up."""
    steps = {name: block.steps or 0 for name, block in presenter.own.items()}
    steps |= {one.name: one.steps or 0 for one in presenter.view.artifacts if one.name}
    buys = [pick for pick in panel["menu"] if "at" in pick and not pick.get("minor")]
    if all(pick.get("minor") or pick.get("role") == "done" for pick in panel["menu"]):
        panel["hint"] = str(Message("panel.spent"))
    for place in (place for place in panel["places"] if place.get("gold")):
        here = [pick for pick in buys if pick["at"] == place["at"]]
        dear = [
            price
            for price in presenter.decision.prices
            if price.hex == place["at"] and price.step_cost > place["gold"]
            if price.name is None or steps.get(price.name, 0) < price.max_steps
        ]
        if not here:
            cheapest = min((price.step_cost for price in dear), default=0)
            note = (
                Message("panel.save_up", gold=cheapest) if dear else Message("panel.nothing_to_buy")
            )
            place["note"] = str(note)
        recruits = [
            Message("panel.priced", piece=presenter.rules.piece(one.piece).name, gold=one.step_cost)
            for one in dear
            if one.name is None
        ]
        for pick in here:
            if recruits and pick.get("role") == "new":
                pick["barred"] = str(Message("panel.too_dear", pieces=recruits))


def _let_each_block_ask(presenter: Presenter, menu: list[Json]) -> None:
    """A block that cannot move may have other orders. A click on a hex then asks why it cannot."""
    for pick in menu if presenter.kind == "move" else ():
        if (name := pick.get("piece", "")) in presenter.own:
            pick.setdefault("probe", f"move {name}")


def _places(presenter: Presenter, hexes: set[str]) -> list[Json]:
    """The headings that orders are listed under. While building, each city has one, with gold."""
    view = presenter.view
    cities = presenter.decision.cities if presenter.kind == "build" else ()
    found: list[Json] = []
    if "off" in hexes:
        found.append({"at": "off", "title": str(Message("label.waiting"))})
    for hex_ in view.terrain:
        if hex_ in hexes or hex_ in cities:
            gold = {"gold": view.cities[hex_].gold} if hex_ in cities else {}
            found.append({"at": hex_, "title": presenter.place(hex_), **gold})
    return sorted(found, key=lambda one: "gold" not in one)
