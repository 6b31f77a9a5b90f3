"""What a person needs to know in a battle."""

from collections import Counter

from rich.text import Text

from wkrules.engine import BlockView
from wkrules.messages import Message
from wkrules.render.columns import fitted
from wkrules.render.lines import line, prose, table, wrapped
from wkrules.render.naming import Naming
from wkrules.render.players import Players
from wkrules.render.position import heads, standing
from wkrules.render.presenter import Presenter
from wkrules.terminal.forces import powers
from wkrules.terminal.order_words import entry_name

_UNIT = 3
"""The column that a narrow screen does without."""


def line_up(presenter: Presenter, width: int) -> list[Text]:
    """The blocks of the battle in the order in which they act, with those now due marked."""
    view, hex_ = presenter.view, presenter.decision.hex
    battle = view.battles.get(hex_ or "")
    if not hex_ or not battle or presenter.kind in ("fight", "regroup") or not view.firing_order:
        return []

    players, names = Players(view.sides), presenter.names
    in_order = [presenter.blocks[name] for group in view.firing_order for name in group]
    rows = [
        (
            line(">" if block.name in presenter.subjects else "", style="bold"),
            players.paint(block.owner, names.label(block.name or "")),
            players.name(block.owner),
            names.piece(block.name or "").other_kind,
            block.rating or "",
            str(block.steps),
            powers(presenter, block.traits or ()),
        )
        for block in in_order
    ]
    title = Message(
        "screen.battle_round" if view.round else "screen.battle",
        place=presenter.place(hex_),
        round=view.round,
        attackers=battle.attackers,
        defenders=battle.defenders,
    )
    titles = heads("", "in_order", "player", "unit", "combat", "steps", "traits")
    lines = table(rows, titles)
    if any(one.cell_len > width for one in lines):
        narrow = [(*row[:_UNIT], *row[_UNIT + 1 :]) for row in rows]
        lines = table(narrow, (*titles[:_UNIT], *titles[_UNIT + 1 :]))
    if apart := [block for block in view.blocks if block.hex == hex_ and block not in in_order]:
        lines += wrapped(_out_of_the_fight(apart, names), width, style="dim")
    for block in in_order:
        if block.partial_hits:
            hurt = Message("in_battle.hurt", block=block.name, count=block.partial_hits)
            lines += wrapped(names.say(hurt), width, style="dim")
    return [players.text(title), *lines]


def _out_of_the_fight(blocks: list[BlockView], names: Naming) -> Message:
    others = Counter(block.owner for block in blocks if not block.aside)
    listed = [
        Message("in_battle.own", block=names.called(b.name or ""), how=standing(b, names))
        for b in blocks
        if b.aside
    ]
    listed += [
        Message("in_battle.others", player=who, count=count) for who, count in others.items()
    ]
    return Message("in_battle.out", blocks=listed)


def spells(presenter: Presenter, width: int) -> list[Text]:
    found = (presenter.rules.spells[id_] for id_ in presenter.spells)
    rows = []
    for one in found:
        name = entry_name(presenter, "SPELL", one.id)
        rows.append((str(Message("screen.spell", spell=name, level=one.level)), prose(one.text)))
    return fitted(rows, width, ("dim", "dim"), indent="  ") if rows else []


def refuges(presenter: Presenter, width: int) -> list[Text]:
    """What is in each hex that is open to a retreat, as there is no room for the map."""
    view, words = presenter.view, []
    for hex_ in dict.fromkeys(one.order.args[-1] for one in presenter.starting("retreat")):
        here = Counter(block.owner for block in view.blocks if block.hex == hex_)
        facts = [presenter.rules.terrain[view.terrain[hex_]].name]
        facts += [str(Message("screen.stack", count=n, player=who)) for who, n in here.items()]
        words.append(Message("screen.refuge", place=presenter.place(hex_), facts=facts))
    said = Message("screen.refuges", places=words)
    return wrapped(said, width, "  ", "    ", style="dim") if words else []
