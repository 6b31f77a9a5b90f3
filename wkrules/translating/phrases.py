"""What there is to translate: in the program, and in a pack's or a scenario's file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from wkrules.content.card_text import written_name
from wkrules.content.kinds import SECTIONS
from wkrules.content.packs import is_scenario
from wkrules.documents import (
    InvalidFile,
    Place,
    Problems,
    Source,
    Table,
    Text,
    plain_code,
    read_document,
)
from wkrules.messages import english
from wkrules.scenario.document import SCRIPT_KEYS

Kind = Literal["message", "word", "text", "sentence"]
"""What braces mean: a message's values, nothing, an entry's figures, or an effect's values."""

_UNREAD = {*SCRIPT_KEYS, "grid", "symbol", "legend", "pattern", "needs", "published", "remove"}
"""Keys under which there is nothing that a player reads."""
_FOR_AUTHORS = ("functions", "events", "boosters")
_IN_CODE = re.compile(r"""#[^\n]*|"([^"\n]*)"|'([^'\n]*)'|(?:\bchoose|,)\s+(\w+)\s+from\b""")
"""A comment, a quoted sentence, or the name of a choice."""
_LETTER = re.compile(r"[^\W\d_]")
_Path = tuple[str, ...]


class Phrase(NamedTuple):
    context: str
    """A message's id, or the keys that lead to it in its file."""
    english: tuple[str, ...]
    """With the plural, if it has one."""
    kind: Kind
    place: Place | None = None


def program_phrases() -> list[Phrase]:
    return [
        Phrase(id_, (entry,) if isinstance(entry, str) else tuple(entry), "message")
        for id_, entry in english().items()
    ]


def phrases_in(source: Source) -> Iterator[Phrase]:
    """Mistakes in the file are for whoever loads it to report."""
    with suppress(InvalidFile):
        schema = "scenario" if is_scenario(source) else "pack"
        table = read_document(source, schema, Problems())
        for path, text, kind in _in_file(table, is_scenario=schema == "scenario"):
            if _LETTER.search(text):
                words = text if kind == "sentence" else text.strip()
                yield Phrase(".".join(path), (str(words),), kind, text.place)


_Found = Iterator[tuple[_Path, Text, Kind]]


def _in_file(table: Table, *, is_scenario: bool) -> _Found:
    for key, value in table.items():
        if key == "content":
            yield from _in_file(value, is_scenario=False)
        elif key == "patch":
            for section, entries in value.items():
                for id_, entry in entries.items():
                    yield from _in_entry((key, section, id_), id_, entry)
        elif key == "artifacts" and is_scenario:
            yield from _given_names((key,), value)
        elif key in SECTIONS:
            for id_, entry in value.items():
                yield from _in_entry((key, id_), id_, entry)
        elif key == "players":
            for seat, forces in value.items():
                for kind in ("blocks", "artifacts") if isinstance(forces, Table) else ():
                    yield from _given_names((key, seat, kind), forces.get(kind, ()))
        elif key == "chapters":
            for id_, chapter in value.items():
                yield from _under((key, id_), id_="", value=chapter)
        else:
            yield from _under((key,), key, value)


def _in_entry(path: _Path, id_: Text, entry: Any) -> _Found:
    """A patch has only the words that it changes, and a pattern has no name."""
    if not isinstance(entry, Table):
        return
    is_patch = path[0] == "patch"
    section = path[is_patch]
    is_read = section not in _FOR_AUTHORS
    is_unnamed = "pattern" in entry or (is_patch and "actions" not in path)
    if is_read and ("name" in entry or not is_unnamed):
        name = entry.get("name", id_) if section == "options" else written_name(id_, entry)
        yield (*path, "name"), name, "word"
    for key, value in entry.items():
        if key == "text" and is_read:
            yield (*path, key), value, "word" if section == "options" else "text"
        elif key == "actions":
            for verb, action in value.items():
                yield from _in_entry((*path, key, verb), verb, action)
        elif key == "phases" and section == "cycles":
            yield from _given_names((*path, key), value)
        elif key == "figures":
            for name, figure in value.items():
                if isinstance(figure, Table):
                    yield from _given_names((*path, key, name), figure.get("values", ()))
        elif key not in ("name", "text"):
            yield from _under((*path, key), key, value)


def _under(path: _Path, id_: str, value: Any) -> _Found:
    """Anything but an entry. `id_` is the key that holds `value`."""
    if id_ in _UNREAD:
        return
    if id_ in ("values", "suit", "regions", "choose"):
        yield from _given_names(path, value)
    if isinstance(value, Table):
        for key, inner in value.items():
            yield from _under((*path, key), key, inner)
    elif isinstance(value, list):
        for number, inner in enumerate(value, 1):
            yield from _under((*path, str(number)) if isinstance(inner, Table) else path, "", inner)
    elif isinstance(value, Text) and id_ in ("name", "text"):
        yield path, value, "word"
    elif isinstance(value, Text):
        for found in _IN_CODE.finditer(plain_code(value)):
            if at := found.lastindex:
                words = Text(found[at], value.place_at(*found.span(at)))
                if at == 3:
                    yield from _given_names(path, words)
                else:
                    yield path, words, "sentence"


def _given_names(path: _Path, ids: Any) -> _Found:
    """Ids that have no `name`, and are shown with spaces for underscores and no last number."""
    for id_ in ids if isinstance(ids, Table | list | tuple) else [ids]:
        if isinstance(id_, Text):
            words = re.sub(r"(-[0-9]+)+$", "", id_).replace("_", " ")
            yield path, Text(words, id_.place), "word"
