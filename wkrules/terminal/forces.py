"""A person's blocks, as a table or in a few lines."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from wkrules.documents.english import counted
from wkrules.engine import BlockView
from wkrules.render.columns import fitted
from wkrules.render.lines import flowed, line, paragraphs
from wkrules.render.position import artifact_table, remarks, whereabouts
from wkrules.render.presenter import Presenter
from wkrules.terminal.shorthand import matches

_NARROWEST = 14


def forces(presenter: Presenter, width: int) -> list[Text]:
    own = block_table(presenter, presenter.own.values(), "Your blocks", width)
    return paragraphs([own, artifact_table(presenter.view, presenter.names)])


def brief_forces(presenter: Presenter, width: int) -> list[Text]:
    """Each block's hex, name, steps and rating. Those that can still move come first."""
    able = presenter.movers
    groups = {
        "Can move:": able,
        "Cannot move:" if able else "Yours:": [n for n in presenter.own if n not in able],
    }
    lines = []
    for title, names in groups.items():
        items = [_brief(presenter, name) for name in names]
        lines += flowed([line(title, style="bold"), *items], width, "") if items else []
    return lines


def _brief(presenter: Presenter, name: str) -> Text:
    block = presenter.own[name]
    carried = "".join(f" +{one.name}" for one in presenter.view.artifacts if one.carrier == name)
    carried += f" ({remarks(block)})" if remarks(block) else ""
    called = line(short_name(presenter, name), style="cyan")
    return line(f"{block.hex or 'to come:'} ", called, f" {block.steps}x{block.rating}{carried}")


def short_name(presenter: Presenter, name: str) -> str:
    """Without the player's own name in front, if that can be typed for it."""
    short = name.removeprefix(f"{presenter.player}-")
    return short if matches(short, presenter.own) == [name] else name


def powers(presenter: Presenter, traits: Iterable[str], spells: Sequence[str] = ()) -> str:
    names = ", ".join(presenter.rules.traits[trait].name for trait in traits)
    return ", ".join(filter(None, [names, counted(len(spells), "spell") if spells else ""]))


def block_table(
    presenter: Presenter, blocks: Iterable[BlockView], title: str, width: int
) -> list[Text]:
    rows = []
    for block in blocks:
        unit = presenter.rules.units[block.unit or ""]
        where = (block.name or "", whereabouts(block), unit.name)
        figures = (str(block.steps), block.rating or "", str(unit.move))
        rows.append((*where, *figures, powers(presenter, block.traits or (), unit.spells)))
    heads = (title, "Hex", "Unit", "Steps", "Combat", "Move", "Traits")
    return named_table(rows, heads, width)


def named_table(rows: Sequence[Sequence[str]], heads: Sequence[str], width: int) -> list[Text]:
    styles = ("cyan", *[""] * (len(heads) - 1))
    return fitted(rows, width, styles, heads, narrowest=_NARROWEST) if rows else []
