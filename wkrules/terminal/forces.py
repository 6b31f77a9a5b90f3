"""A person's blocks, as a table or in a few lines."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from wkrules.engine import BlockView
from wkrules.messages import Message
from wkrules.render.columns import fitted
from wkrules.render.lines import flowed, line, paragraphs, with_commas
from wkrules.render.position import artifact_table, heads, remarks, whereabouts
from wkrules.render.presenter import Presenter
from wkrules.terminal.order_words import shown

_NARROWEST = 14


def forces(presenter: Presenter, width: int) -> list[Text]:
    own = block_table(presenter, presenter.own.values(), "own_blocks", width)
    return paragraphs([own, artifact_table(presenter.view, presenter.names)])


def brief_forces(presenter: Presenter, width: int) -> list[Text]:
    """Each block's hex, name, steps and rating. Those that can still move come first."""
    able = presenter.movers
    rest = Message("screen.cannot_move" if able else "screen.yours")
    groups = {Message("screen.can_move"): able, rest: [n for n in presenter.own if n not in able]}
    lines = []
    for title, names in groups.items():
        items = [_brief(presenter, name) for name in names]
        lines += flowed([line(title, style="bold"), *items], width, "") if items else []
    return lines


def _brief(presenter: Presenter, name: str) -> Text:
    block, names = presenter.own[name], presenter.names
    loads = (one.name for one in presenter.view.artifacts if one.carrier == name)
    carried = "".join(f" +{names.label(load)}" for load in loads)
    strength = f"{Message('screen.strength', steps=block.steps, rating=block.rating)}{carried}"
    if remark := remarks(block, names):
        strength = str(Message("name.remarked", words=strength, remark=remark))
    called = line(shown(presenter, "BLOCK", name), style="cyan")
    return line(block.hex or Message("screen.to_come"), " ", called, " ", strength)


def powers(presenter: Presenter, traits: Iterable[str], spells: Sequence[str] = ()) -> str:
    known = Message("screen.spells", count=len(spells)) if spells else ""
    return with_commas([*(presenter.rules.traits[trait].name for trait in traits), known])


def block_table(
    presenter: Presenter, blocks: Iterable[BlockView], title: str, width: int
) -> list[Text]:
    rows = []
    for block in blocks:
        name, unit = block.name or "", presenter.rules.units[block.unit or ""]
        called, kind = shown(presenter, "BLOCK", name), presenter.names.piece(name).other_kind
        where = (called, whereabouts(block, presenter.names), kind)
        figures = (str(block.steps), block.rating or "", str(unit.move))
        rows.append((*where, *figures, powers(presenter, block.traits or (), unit.spells)))
    return named_table(rows, (title, "hex", "unit", "steps", "combat", "move", "traits"), width)


def named_table(rows: Sequence[Sequence[str]], columns: Sequence[str], width: int) -> list[Text]:
    styles = ("cyan", *[""] * (len(columns) - 1))
    return fitted(rows, width, styles, heads(*columns), narrowest=_NARROWEST) if rows else []
