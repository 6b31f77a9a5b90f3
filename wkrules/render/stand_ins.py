"""Which of an army's units stands in for which of the army that it replaces, for its author."""

from collections.abc import Iterator

from rich.text import Text

from wkrules.content import Catalogue, Entry
from wkrules.content.kinds import PIECES
from wkrules.content.roles import Roles
from wkrules.documents import Table
from wkrules.documents.english import either
from wkrules.render.lines import line, table, wrapped

_TELLING = 10
"""A trait of this `role_weight` makes a block another sort of thing."""


def stand_in_tables(catalogue: Catalogue, width: int) -> Iterator[list[Text]]:
    """One for each army of the last pack that replaces another."""
    roles = Roles(catalogue)
    for army, written in catalogue.of_kind("army"):
        if army.pack is catalogue.packs[-1] and "replaces" in written:
            rows = [
                (_name(old), _name(new), _remark(roles, old, new))
                for old, new in army.takes_over.items()
            ]
            spare = [
                _name(piece)
                for piece in catalogue.entries
                if piece.kind in PIECES and piece.table and written["blocks"].get(piece.id)
                if piece not in army.takes_over.values()
            ]
            rest = f"Also in the pool: {either(spare, 'and')}." if spare else ""
            yield [
                line(_name(army), style="bold"),
                *table(rows, ["Where a game has", "It gets your", ""], indent="  "),
                *(wrapped(rest, width, "  ") if spare else ()),
            ]


def _table(entry: Entry) -> Table:
    return entry.table or entry.last_table or Table(entry.key.place)


def _name(entry: Entry) -> str:
    return str(_table(entry).get("name", entry.key))


def _remark(roles: Roles, old: Entry, new: Entry) -> str:
    before, after = (
        {_name(t).lower() for t in roles.traits_of(_table(unit)) if roles.weight(t) >= _TELLING}
        for unit in (old, new)
    )
    facts = [f"lacks the trait {either(sorted(before - after), 'and')}"] if before - after else []
    facts += [f"has the trait {either(sorted(after - before), 'and')}"] if after - before else []
    return f"the nearest, but it {' and '.join(facts)}" if facts else ""
