"""All that a text can name: its packs' entries, its map, its players and their forces.

It is loaded as `check` loads it, but past every mistake, and with no game set up.
"""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from wkrules.assist.buffers import Buffer
from wkrules.assist.outline import Outline, without_entry
from wkrules.assist.slots import slot_at
from wkrules.board import Board, read_map
from wkrules.content import (
    Catalogue,
    Entry,
    Pack,
    PackLegend,
    Ruleset,
    RulesetCompiler,
    load_packs,
    resolve,
)
from wkrules.content.figures import Figures, read_figures
from wkrules.content.kinds import ARTIFACT, BLOCK, SECTIONS
from wkrules.content.packs import BASE_PACK, SCENARIO_PACK
from wkrules.documents import CopiedFiles, InvalidFile, Problems, Table, Text, fold, top_keys
from wkrules.engine import NAMING_VERBS, VOCABULARY
from wkrules.scenario.checking import pack_name
from wkrules.scenario.document import read_chapter, read_scenario
from wkrules.scenario.roster import Roster

_NAMING = re.compile(rf"\s*(?:{'|'.join(NAMING_VERBS)})\s+(\S+)\s.*\bas\s+(\S+)", re.IGNORECASE)
_MOST_TRIES = 3


class _Forgiving(Problems):
    def check(self) -> None:
        pass


def part(table: Any, *keys: str) -> Any:
    """What stands under these folded keys, or None."""
    for key in keys:
        entries = table.items() if isinstance(table, Table) else ()
        table = next((value for name, value in entries if fold(name) == key), None)
    return table


class Surroundings:
    def __init__(self, buffer: Buffer, outline: Outline, chapter: str | None = None) -> None:
        self.place = buffer.source.place(0)
        """The catalogue takes a place that is in none of its files to be in its last pack."""
        self.table = Table(self.place)
        """The scenario's keys; empty in a pack."""
        self.buffer = buffer
        self.chapters: list[Text] = []
        self.board = Board({}, {}, {}, {}, {})
        self.rules: Ruleset | None = None
        self._problems = _Forgiving()
        packs = self._packs(outline, chapter)
        try:
            self._compile(packs, outline)
        except InvalidFile:  # Past the limit of errors.
            self._problems, self.table = _Forgiving(), Table(self.place)
            self._compile(load_packs([BASE_PACK], self._problems), Outline("", None))

    def _packs(self, outline: Outline, chapter: str | None) -> list[Pack]:
        lines, buffer = outline.text.split("\n"), self.buffer
        for _ in range(_MOST_TRIES):
            mended = Buffer(buffer.path, "\n".join(lines), buffer.others)
            if "format" not in top_keys(mended.source):
                mended = Buffer(buffer.path, f"{mended.text}\nformat: 1", buffer.others)
            try:
                if mended.target.kind == "scenario":
                    return self._of_scenario(mended, chapter)
                name = pack_name(mended.target.path)
                return load_packs([BASE_PACK], self._problems, [name], mended.files)
            except InvalidFile as error:  # Such as an `extends` that is half typed.
                place = error.problems[-1].place
                if not place or Path(place.source.name) != buffer.path or place.line > len(lines):
                    break
                lines = without_entry(lines, place.line - 1)
        self._problems = _Forgiving()
        return load_packs([BASE_PACK], self._problems)

    def _of_scenario(self, mended: Buffer, chapter: str | None) -> list[Pack]:
        problems, files = self._problems, mended.files
        table, content = read_scenario(mended.path, problems, files)
        wanted = list(table.get("packs", ()))
        self.chapters = list(table.get("chapters", ()))
        written = part(table, "chapters", chapter or fold(next(iter(self.chapters), "")))
        if written and "scenario" in written:
            with suppress(InvalidFile):
                table, content = read_chapter(written, problems, files, CopiedFiles(), True)
                wanted = [*table.get("packs", ()), *wanted]
        packs = load_packs(wanted, problems, (), files) or load_packs([BASE_PACK], problems)
        self.table = table
        return [
            *packs,
            Pack(SCENARIO_PACK, "", "", "", table.place, content, [], requires={*packs}),
        ]

    def _compile(self, packs: list[Pack], outline: Outline) -> None:
        self.catalogue = Catalogue(packs, self._problems)
        resolve(self.catalogue)
        self.roster = Roster(self.table, self._problems)
        self.legend = PackLegend(self.catalogue, self.roster.players)
        if "map" in self.table:
            self.board = read_map(self.table["map"], self.legend, self._problems)
        self.roster.add_board(self.board)
        compiler = RulesetCompiler(self.legend, VOCABULARY, self.roster.constants)
        self.glossary, self.effects = compiler.glossary, compiler.effects
        for hex_, city in self.board.cities.items():
            self.glossary.add_city(city.name, hex_)
        with suppress(InvalidFile):
            self.rules = compiler.compile({})
            for route, text in outline.values():
                if (named := _NAMING.match(text)) and slot_at(route).holds == ("order",):
                    name = Text(named[2], text.place_at(*named.span(2)))
                    if not self.roster.type_of(name):
                        is_artifact = self.rules.find("artifact", named[1])
                        self.roster.add(name, ARTIFACT if is_artifact else BLOCK)

    def entry(self, keys: tuple[str, ...]) -> Entry | None:
        """The entry that stands under these keys, or is patched there, even if it is unfinished."""
        if len(keys) < 2:
            return None
        catalogue, name = self.catalogue, Text(keys[1], self.place)
        patterns = [one for one in reversed(catalogue.patterns) if one.is_called(name)]
        found = [
            entry
            for entry in (*catalogue.meant(name), *patterns)
            if entry.kind == SECTIONS.get(keys[0]) and entry.written is not None
        ]
        entry = max(found, key=lambda one: one.pack is catalogue.packs[-1], default=None)
        return replace(entry, table=entry.written) if entry and entry.table is None else entry

    def figures(self, entry: Entry | None) -> Figures:
        self.glossary.figures = {}
        with suppress(InvalidFile):
            return read_figures(self.glossary, VOCABULARY, entry) if entry else {}
        return {}
