"""What a person needs in front of them for each kind of decision."""

from rich.text import Text

from wkrules.render.hexmap import text_map
from wkrules.render.lines import flowed, joined, line, paragraphs, sentence, wrapped
from wkrules.render.players import Players
from wkrules.render.position import city_table, site_table, variable_table
from wkrules.render.score import standings
from wkrules.terminal import battle, market
from wkrules.terminal.asking import Asking
from wkrules.terminal.forces import block_table, brief_forces, forces, place
from wkrules.terminal.menus import MEANINGS, folded, listed

LONG = ("setup", "move", "build")
"""Decisions that take many orders. In a pipe the panel comes once, and then a reminder."""
_MOST_OPTIONS = 10
_DONE = {"dispel": "let it work", "arm": "go on to the round", "regroup": "no more regrouping"}


def heading(asking: Asking, width: int) -> list[Text]:
    view, rules, players = asking.view, asking.rules, Players(asking.view.sides)
    turns = rules.options.get("turns")
    when = f"Turn {view.turn}{f' of {turns}' if turns else ''}" if view.turn else "Set-up"
    items = [line(when, style="bold")]
    if view.turn:
        items += [line(f"{rules.cycles[id_].name}: {now}") for id_, now in view.cycles.items()]
    items.append(line("Score: ", standings(view.scores, players)))
    if view.turn and view.order[1:]:  # A player who moves nothing leaves no other trace.
        items.append(line("Order: ", joined(map(players.name, view.order))))
    return flowed(items, width, "")


def board(asking: Asking, width: int, *, whole: bool = False) -> list[Text]:
    """The map; and with `whole`, all that it has no room for."""
    view, rules = asking.view, asking.rules
    parts = [heading(asking, width), text_map(view, rules, width)]
    if whole:
        others = [block for block in asking.blocks.values() if block.owner != asking.player]
        parts += [city_table(view, rules), site_table(view, rules), variable_table(view, rules)]
        parts.append(block_table(asking, others, "Others' blocks", width))
    return paragraphs(parts)


def panel(asking: Asking, width: int) -> list[Text]:
    kind = asking.decision.kind
    if kind == "move":
        return forces(asking, width)
    if kind == "setup":
        return paragraphs([forces(asking, width), market.raising(asking, width)])
    if kind == "build":
        return paragraphs([market.recruiting(asking, width), market.cities(asking)])
    options = [*_options(asking, width), *battle.refuges(asking, width)]
    return paragraphs([battle.line_up(asking, width), battle.spells(asking, width), options])


def brief_panel(asking: Asking, width: int) -> list[Text]:
    """The panel and the reminder in one, for a short screen."""
    kind = asking.decision.kind
    if kind == "move":
        return brief_forces(asking, width)
    if kind == "setup":
        pool = market.raising(asking, width)
        return [*brief_forces(asking, width), *pool, *reminder(asking, width)]
    if kind == "build":
        return [*market.recruiting(asking, width), *market.brief_cities(asking, width)]
    spell = battle.spells(asking, width) if kind == "dispel" else []
    return [*battle.line_up(asking, width), *spell, *_options(asking, width)]


def _options(asking: Asking, width: int) -> list[Text]:
    kind = asking.decision.kind
    notes = {"done": _DONE.get(kind), "dispel": MEANINGS["dispel"].rstrip(".").lower()}
    rows = [
        f"{row} ({note})" if (note := notes.get(row.split()[0])) else row
        for row in folded(asking.orders)
    ]
    more = [line("  and more: type `orders`")] if rows[_MOST_OPTIONS:] else []
    return [*listed(rows[:_MOST_OPTIONS], width), *more]


def reminder(asking: Asking, width: int) -> list[Text]:
    """Where a long decision stands."""
    kind, verbs = asking.decision.kind, set(asking.verbs) - {"done"}
    if kind == "build":
        cities = market.builds_in(asking)
        gold = (f"{place(asking, hex_)} {asking.view.cities[hex_].gold}" for hex_ in cities)
        words = f"Gold: {', '.join(gold) or 'none'}."
        if not verbs & {"build", "recruit"}:
            words += " It buys nothing more."
    elif kind == "move":
        names = [name for name in asking.own if name in asking.movers]
        words = f"Can still move: {', '.join(names)}." if names else "No block can move."
    elif kind == "setup":
        hexes = {o.args[1]: None for o in asking.orders if o.verb in ("raise", "deploy")}
        places = ", ".join(place(asking, hex_) for hex_ in hexes)
        words = f"Open to you: {places}." if hexes else "There is nothing more to place."
    else:
        return []
    lines = wrapped(words, width)
    return [line(one, style="dim") for one in lines]


def question(asking: Asking) -> Text:
    """The one line that says what is being asked."""
    name, verbs = Players(asking.view.sides).name(asking.player), asking.verbs
    asked = line(name, f", {sentence(asking.decision.prompt)}", style="bold")
    if asking.decision.kind not in LONG:
        return asked
    return line(asked, line(f" ({', '.join(verbs)}; or help)", style="dim"))
