"""A decision as the orders panel shows it: its title, what bears on it, and its menu."""

from collections.abc import Sequence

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
    if alarm := labels.alarm(decision):
        panel["alarm"] = str(alarm)
    for pick in menu if decision.kind == "battle_turn" else ():
        if refusal := decision.held_back.get(pick.get("piece", "")):
            pick["barred"] = presenter.names.say(Message("panel.no_retreat", why=refusal.message))
    _let_each_block_ask(presenter, menu)
    return panel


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
