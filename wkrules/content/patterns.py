"""What there is to tell an author about a pattern."""

from wkrules.content.card_text import filled, name_of
from wkrules.content.catalogue import Catalogue, Entry
from wkrules.content.figures import Figures, declarations
from wkrules.content.merging import listed
from wkrules.content.model import Figure, Pattern
from wkrules.documents import Table, fold
from wkrules.effects import FLAG, NUMBER, TEXT, Constant, Type


def pattern_of(catalogue: Catalogue, entry: Entry, table: Table, figures: Figures) -> Pattern:
    given = {fold(name) for name in table.get("figures", ())}
    group = [fold(name) for name in table.get("needs_one_of", ()) if fold(name) in figures]
    wanted = [name for name in figures if name not in given]
    if not any(figures[name].value for name in group):
        wanted += group[:1]
    example = {name: _sample(figures[name].type) for name in wanted}
    return Pattern(
        id=entry.id,
        name=name_of(entry.key, table),
        text=filled(catalogue, table["text"], figures | example) if "text" in table else "",
        place=entry.key.place,
        kind=entry.kind,
        summary=" ".join(table["pattern"].split()),
        figures=tuple(
            Figure(
                name=str(name),
                type=figures[word].type,
                default=figures[word].value,
                is_needed=word not in given,
                minimum=how.get("minimum"),
                maximum=how.get("maximum"),
                text=" ".join(how.get("text", "").split()),
            )
            for word, (name, how) in declarations(entry).items()
        ),
        needs_one_of=tuple(group),
        example={name: one.value for name, one in example.items()},
        level=table.get("level"),
        phases=tuple(map(str, listed(table.get("phase")))),
    )


def _sample(type_: Type) -> Constant:
    if type_ in (NUMBER, FLAG):
        return Constant(type_, 1 if type_ == NUMBER else True)
    return Constant(TEXT, (type_.item or type_).name.upper())
