"""What a translator is told beside each entry."""

import re
from collections.abc import Iterator
from functools import cache

from wkrules.translating.phrases import PROGRAM, Phrase

_MARKS = {
    "message": {
        r"\{\w+:(or|and|list|clauses|sentences)\}": "{x:and}, {x:or}, {x:list}, {x:clauses} and "
        "{x:sentences} write a list. Keep one of those forms.",
        r"\*.+\*": "What is between two stars is bold.",
        r":possessive\}": "{x:possessive} adds the English 's. Write {x} with your own grammar.",
        r":lower\}": "{x:lower} is in lower case. Write {x} to keep its capitals.",
    },
    "text": {
        r"\{[\w.-]+(\}|:\S)": "{x} is a figure. Keep its name.",
        r"\{[\w.-]+:[^{}\s][^{}]*\|": "{x:die|dice} is a number and a noun. Give the noun in each "
        "of your plural forms, or write {x} and the noun after it.",
        r"\{[\w=-]+\?": "{x? this|that} shows one or the other. Keep `{x?`; translate the rest.",
        r"\{and:\s": "{and: a|b} joins the parts that are not empty. Keep `{and: `.",
    },
    "sentence": {r"\{": "Each {x} is filled in during play. Keep it exactly; you may move it."},
    "word": {},
}


def notes_on(phrase: Phrase) -> Iterator[str]:
    if phrase.kind == "message" and (comment := _comments().get(phrase.context)):
        yield comment
    for mark, note in _MARKS[phrase.kind].items():
        if re.search(mark, " ".join(phrase.english)):
            yield note


@cache
def _comments() -> dict[str, str]:
    """By id, the comment lines directly above a message. A TOML reader drops them."""
    found, table = {}, ""
    start = re.compile(r"^((?:#.*\n)*)(?:\[([\w-]+)\]|([\w-]+) =)", re.MULTILINE)
    for path in PROGRAM.parent.glob("*.toml"):
        for comment, heading, key in start.findall(path.read_text(encoding="utf-8")):
            table = heading or table
            found[f"{table}.{key}"] = " ".join(line.lstrip("# ") for line in comment.splitlines())
    return found
