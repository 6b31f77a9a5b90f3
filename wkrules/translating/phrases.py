"""What there is to translate: in the program, and in a pack's or a scenario's file."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from wkrules import messages
from wkrules.content.card_text import written_name
from wkrules.content.kinds import SECTIONS
from wkrules.content.merging import listed
from wkrules.content.packs import is_scenario
from wkrules.documents import (
    CopiedFiles,
    InvalidFile,
    Place,
    Problems,
    Table,
    Text,
    fold,
    plain_code,
    read_document,
)
from wkrules.messages import english
from wkrules.messages.phrasebook import VALUE

PROGRAM = Path(messages.__file__).with_name("wkrules")
"""Stands for the program's own messages, as a pack's path does for its words."""

Kind = Literal["message", "word", "text", "sentence"]
"""What braces mean: a message's values, nothing, an entry's figures, or an effect's values."""

_FOR_AUTHORS = ("functions", "events", "boosters")
_CODE = ("effect", "effects", "when", "value", "win", "lose", "moments", "times", "until")
_IN_CODE = re.compile(
    r"""#[^\n]*|"([^"\n]*)"|'([^'\n]*)'|(?:\bchoose\s|,)\s*([^\s,"'#]+)\s+from\b""", re.IGNORECASE
)
"""A comment, a quoted sentence, or the name of a choice."""
_DECLARES_TEXT = re.compile(r"""type["']?\s*:\s*["']?(set.of.)?text\b""", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")
_Path = tuple[str, ...]
_Table = Mapping[Any, Any]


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


def phrases_in(files: CopiedFiles, paths: list[Path]) -> list[Phrase]:
    """A phrase comes as often as it is written. Mistakes are for whoever loads them to report."""
    finder = _Finder(_names_of_texts(files))
    found = []
    for path in paths:
        table, is_scenario = _read(str(path), files.texts[path])
        written = finder.in_scenario(table) if is_scenario else finder.in_pack(table)
        for keys, text, kind in (*written, *_nameless_chapters(files, path, table)):
            if _LETTER.search(VALUE.sub("", text) if kind == "sentence" else text):
                words = text if kind == "sentence" else text.strip()
                found.append(Phrase(".".join(keys), (str(words),), kind, text.place))
    return found


def phrases_of(whole: Path, files: CopiedFiles, sharing: Iterable[Path] = ()) -> list[Phrase]:
    """Of a pack, a scenario or the program, and of any `sharing` its file: each once."""
    if whole == PROGRAM:
        return program_phrases()
    every = phrases_in(files, [path for one in (whole, *sharing) for path in files.wholes()[one]])
    return list({(one.context, one.english): one for one in every}.values())


def pack_id(files: CopiedFiles, folder: Path) -> str:
    tables = (_read(str(path), files.texts[path])[0] for path in files.wholes()[folder])
    return next((str(table["pack"]["id"]) for table in tables if "pack" in table), folder.name)


@lru_cache(maxsize=256)
def _read(name: str, text: str) -> tuple[Table, bool]:
    source = CopiedFiles({Path(name): text}).read(Path(name))
    with suppress(InvalidFile):
        schema = "scenario" if is_scenario(source) else "pack"
        return read_document(source, schema, Problems()), schema == "scenario"
    return Table(source.place(0)), False


def _names_of_texts(files: CopiedFiles) -> set[str]:
    """The figures, options, variables and parameters of that type. Another file may set one."""
    names = set()
    tables = [_read(str(p), text)[0] for p, text in files.texts.items() if _declares_text(text)]
    for table in tables:
        for key, inner in table.items():
            if isinstance(inner, Table):
                tables.append(inner)
                if re.fullmatch("(set.of.)?text", fold(str(inner.get("type")))):
                    names.add(fold(key))
    return names


@lru_cache(maxsize=256)
def _declares_text(text: str) -> bool:
    return _DECLARES_TEXT.search(text) is not None


_Found = Iterator[tuple[_Path, Text, Kind]]


class _Finder(NamedTuple):
    """Follows the schemas. A test fails if they gain a key that has not been thought of here."""

    names_of_texts: set[str]

    def in_scenario(self, table: Table) -> _Found:
        unnamed = None if "extends" in table else Text(table.place.source.path.stem, table.place)
        yield from _words(("name",), table.get("name", unnamed))
        yield from _words(("text",), table.get("text"))
        for id_, chapter in _inner(table, "chapters"):
            for way in listed(chapter.get("next")):
                if isinstance(way, Table):
                    yield from _words(
                        ("chapters", id_, "to", way.get("to", "end")), way.get("text")
                    )
        yield from _on_map(("map",), table.get("map", {}))
        for seat, forces in _inner(table, "players"):
            for kind in ("blocks", "artifacts"):
                yield from _given_names(("players", seat, kind), list(forces.get(kind, ())))
        yield from _given_names(("artifacts",), list(table.get("artifacts", ())))
        yield from self._in_values(("rules",), table.get("rules", {}))
        yield from self.in_pack({key: one for key, one in table.items() if key != "artifacts"})
        yield from self.in_pack(table.get("content", {}))

    def in_pack(self, table: _Table) -> _Found:
        if header := table.get("pack"):
            yield from _words(("pack", "name"), header.get("name", header["id"]))
            yield from _words(("pack", "text"), header.get("text"))
        for start, holder in (((), table), (("patch",), table.get("patch", {}))):
            for section in (key for key in holder if key in SECTIONS):
                for id_, entry in _inner(holder, section):
                    yield from self._in_entry((*start, section, id_), id_, entry, section)

    def _in_entry(self, path: _Path, id_: Text, entry: Table, section: str) -> _Found:
        """A patch has only the words that it changes, and a pattern has no name."""
        if section not in _FOR_AUTHORS:
            is_named = section == "actions" or path[0] != "patch" or "name" in entry
            if is_named and "pattern" not in entry:
                name = entry.get("name", id_) if section == "options" else written_name(id_, entry)
                yield (*path, "name"), name, "word"
            if "text" in entry:
                yield (*path, "text"), entry["text"], "word" if section == "options" else "text"
        yield from self._in_values(path[:-1], {id_: entry})
        for key, value in entry.items():
            if key in _CODE:
                yield from _in_code((*path, key), _added(value))
            elif key in ("suit", "phases"):
                yield from _given_names((*path, key), _added(value))
            elif key in ("figures", "parameters"):
                yield from self._in_values((*path, key), value)
                if section == "cards":  # A card shows each with its name.
                    yield from _given_names((*path, key), list(value))
            elif key == "choose":
                yield from _given_names((*path, key), list(value))
                for offer in value.values():
                    code = list(offer.values()) if isinstance(offer, Table) else offer
                    yield from _in_code((*path, key), code)
        for verb, action in _inner(entry, "actions"):
            yield from self._in_entry((*path, "actions", verb), verb, action, "actions")
        if section == "tiles":
            yield from _on_map(path, entry)

    def _in_values(self, path: _Path, values: _Table) -> _Found:
        """Each is given plainly, or declared. A text or a sentence may write any of them."""
        for name, value in values.items():
            if isinstance(value, Table):
                yield from _given_names((*path, name, "values"), _added(value.get("values")))
                value = value.get("default", value.get("start"))
            if fold(name) in self.names_of_texts:
                yield from _words((*path, name), value)


def _nameless_chapters(files: CopiedFiles, path: Path, campaign: Table) -> _Found:
    """Each is shown by its id."""
    for id_, chapter in _inner(campaign, "chapters"):
        own = files.find(chapter.get("scenario", ""), path)
        if own in files.texts and "name" not in _read(str(own), files.texts[own])[0]:
            yield ("chapters", id_, "name"), id_, "word"


def _inner(table: _Table, key: str) -> list[tuple[Text, Table]]:
    return [(id_, one) for id_, one in table.get(key, {}).items() if isinstance(one, Table)]


def _added(value: Any) -> Any:
    """A list may be written as an edit of the one that is inherited."""
    return value.get("add") if isinstance(value, Table) else value


def _texts(value: Any) -> list[Text]:
    return [one for one in listed(value) if isinstance(one, Text)]


def _words(path: _Path, value: Any) -> _Found:
    return ((path, text, "word") for text in _texts(value))


def _on_map(path: _Path, table: _Table) -> _Found:
    for hex_, city in _inner(table, "cities"):
        yield from _words((*path, "cities", hex_), city.get("name"))
    yield from _given_names((*path, "regions"), list(table.get("regions", ())))


def _in_code(path: _Path, value: Any) -> _Found:
    for code in _texts(value):
        for found in _IN_CODE.finditer(plain_code(code)):
            if at := found.lastindex:
                words = Text(found[at], code.place_at(*found.span(at)))
                if at == 3:
                    yield from _given_names(path, words)
                else:
                    yield path, words, "sentence"


def _given_names(path: _Path, ids: Any) -> _Found:
    """Ids that have no `name`, and are shown with spaces for underscores and no last number."""
    for id_ in _texts(ids):
        yield path, Text(re.sub(r"(-[0-9]+)+$", "", id_).replace("_", " "), id_.place), "word"
