"""What a person needs to know in a battle."""

from collections import Counter

from rich.text import Text

from wkrules.content.model import Rating
from wkrules.engine import BlockView
from wkrules.render.columns import fitted
from wkrules.render.lines import line, table, wrapped
from wkrules.render.players import Players
from wkrules.terminal.asking import Asking
from wkrules.terminal.forces import place, powers

_UNIT = 3
"""The column that a narrow screen does without."""


def line_up(asking: Asking, width: int) -> list[Text]:
    """The blocks of the battle in the order in which they act, with those now due marked."""
    view, hex_ = asking.view, asking.decision.hex
    battle = view.battles.get(hex_ or "")
    if not hex_ or not battle or asking.decision.kind in ("fight", "regroup"):
        return []

    def turn(block: BlockView) -> tuple[str, bool, bool, int]:
        letter, plus, _ = Rating.parse(block.rating or "")
        seat = view.order.index(block.owner) if block.owner in view.order else len(view.order)
        return letter, not plus, block.owner not in battle.defenders, seat

    players, due = Players(view.sides), {o.args[0] for o in asking.orders if o.args}
    rows = [
        (
            line(">" if block.name in due else "", style="bold"),
            players.paint(block.owner, block.name or ""),
            players.name(block.owner),
            asking.rules.units[block.unit or ""].name,
            block.rating or "",
            str(block.steps),
            powers(asking, block.traits or ()),
        )
        for block in sorted((b for b in asking.blocks.values() if b.hex == hex_), key=turn)
    ]
    title = f"Battle at {place(asking, hex_)}" + (f", round {view.round}" if view.round else "")
    sides = f": {', '.join(battle.attackers)} attacking, {', '.join(battle.defenders)} defending"
    heads = ("", "In order", "Player", "Unit", "Combat", "Steps", "Traits")
    lines = table(rows, heads)
    if any(one.cell_len > width for one in lines):
        narrow = [(*row[:_UNIT], *row[_UNIT + 1 :]) for row in rows]
        lines = table(narrow, (*heads[:_UNIT], *heads[_UNIT + 1 :]))
    return [line(line(title, style="bold"), sides), *lines]


def spells(asking: Asking, width: int) -> list[Text]:
    found = {id_: asking.rules.spells[id_] for id_ in asking.spells}
    rows = [
        (f"{id_} (level {one.level})", " ".join(one.text.split())) for id_, one in found.items()
    ]
    return fitted(rows, width, ("dim", "dim"), indent="  ") if rows else []


def refuges(asking: Asking, width: int) -> list[Text]:
    """What is in each hex that is open to a retreat, as there is no room for the map."""
    view, words = asking.view, []
    for hex_ in dict.fromkeys(order.args[-1] for order in asking.starting("retreat")):
        here = Counter(block.owner for block in view.blocks if block.hex == hex_)
        facts = [asking.rules.terrain[view.terrain[hex_]].name]
        facts += [f"{count} {owner}" for owner, count in here.items()]
        words.append(f"{place(asking, hex_)} {', '.join(facts)}")
    lines = wrapped(f"Refuges: {'; '.join(words)}.", width, "  ", "    ") if words else []
    return [line(one, style="dim") for one in lines]
