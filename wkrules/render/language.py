"""The words of the effect language, as `wkrules list` and `wkrules show` give them."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.documents import fold
from wkrules.effects import NOTHING, Parameter, Type
from wkrules.effects.vocabulary import REQUIRED, Function
from wkrules.engine import VOCABULARY
from wkrules.render.columns import fitted
from wkrules.render.lines import value_words

TABLES = {
    "values": "value",
    "properties": "property",
    "functions": "function",
    "questions": "question",
    "orders": "order",
    "events": "event",
}
Word = dict[str, str]


def words(table: str) -> list[Word]:
    keys = ("id", "written", "gives", "text")
    return [{"kind": TABLES[table], **dict(zip(keys, row, strict=True))} for row in _rows(table)]


def pack_words(rules: Ruleset, table: str) -> list[Word]:
    """The packs' own `functions` or `events`."""
    return [
        {
            "kind": TABLES[table],
            "id": one.id,
            "written": call_of(one.function),
            "gives": result_of(one.function),
            "text": one.text,
        }
        for one in getattr(rules, table).values()
        if one.function
    ]


def named(word: str) -> list[Word]:
    return [one for table in TABLES for one in words(table) if one["id"] == fold(word)]


def word_table(found: Sequence[Word], width: int) -> list[Text]:
    mixed = len({word["kind"] for word in found}) > 1 or len(found) == 1
    keys = ["kind"] * mixed + ["written", "gives", "text"]
    rows = [[word[key] for key in keys] for word in found]
    return fitted(rows, width, ["cyan" if key == "written" else "" for key in keys], keys)


def _rows(table: str) -> Iterator[tuple[str, str, str, str]]:
    for one in getattr(VOCABULARY, table).values():
        if table == "functions":
            yield one.name, call_of(one), result_of(one), one.doc
        elif table == "properties":
            yield one.name, f"{one.owner}.{one.name}", str(one.type), one.doc
        elif table == "values":
            yield one.name, one.name, str(one.type), one.doc
        else:
            yield one.name, one.name, ", ".join(one.given), one.doc


def result_of(function: Function) -> str:
    return "" if function.returns == NOTHING else _type(function.returns)


def call_of(function: Function) -> str:
    return f"{function.name}({', '.join(map(parameter_of, function.parameters))})"


def parameter_of(parameter: Parameter) -> str:
    type_ = _type(parameter.type)
    text = parameter.name if type_ == parameter.name else f"{parameter.name}: {type_}"
    if parameter.default is REQUIRED:
        return text
    return f"[{text} = {value_words(parameter.default)}]" if parameter.default else f"[{text}]"


def _type(type_: Type) -> str:
    return str(type_).replace(" of anything", "").replace("anything", "an item")
