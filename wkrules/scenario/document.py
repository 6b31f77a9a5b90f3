"""Finding a scenario's file, and reading it together with those that it extends."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from wkrules import shipped
from wkrules.content.kinds import SECTIONS
from wkrules.content.merging import copy_of, overlay
from wkrules.content.targets import chosen, inner_hint, kind_by_keys
from wkrules.documents import (
    DISK,
    CopiedFiles,
    FileSet,
    Items,
    Place,
    Problem,
    Problems,
    Source,
    Table,
    did_you_mean,
    fold,
    read_document,
    refusal,
    top_keys,
)
from wkrules.documents.file_sets import folder_of
from wkrules.documents.files import YAML_SUFFIXES, is_sheet
from wkrules.documents.problems import blamed_on

# At the top of a scenario, `artifacts` are pieces on the map and not kinds of artifact.
_TOP_SECTIONS = SECTIONS.keys() - {"artifacts"}
MAX_ANCESTORS = 20
SAVE_KIND = "wkrules saved game"
"""What a saved game says of itself, in its first line."""

SCRIPT_KEYS = ("script", "setup", "unscripted")
NOT_INHERITED = (*SCRIPT_KEYS, "content", "packs", *_TOP_SECTIONS)


class ScenarioFiles(NamedTuple):
    table: Table
    """The file's keys, laid over those of the scenarios that it extends."""
    content: list[Table]
    """Every table of content sections in any of those files."""


def begins_as_save(start: str) -> bool:
    """As wkrules wrote it, or with its keys sorted."""
    return re.match(rf'\s*\{{(.*"{SAVE_KIND}"|\s*"checksum"\s*:)', start, re.DOTALL) is not None


def shipped_scenarios() -> dict[str, Path]:
    """By file name, which is unique."""
    return {path.stem: path for path in DISK.yaml_files(shipped.SCENARIOS)}


def locate(
    name: str, written_in: Path | None = None, place: Place | None = None, files: FileSet = DISK
) -> Path:
    """The file at a path, the scenario of a zip, or else the shipped scenario of that name."""
    with blamed_on(place):
        path = files.find(name, written_in)
        path = path and chosen(path, "scenario", files)
    if path and not files.is_folder(path):
        return path
    known = shipped_scenarios() if files.has_shipped else {}
    if Path(name).suffix not in YAML_SUFFIXES:
        for stem, found in known.items():
            if fold(stem) == fold(name):
                return found
    if path:
        raise refusal(place, f"`{name}` is a folder, not a scenario file")
    folder = Path(name).parent
    nearby = [str(folder / other) for other in files.names_in(folder_of(written_in) / folder)]
    hint = did_you_mean(name, [*nearby, *known])
    if not hint.startswith("did"):
        hint = "give a file's path, or a name from `wkrules list scenarios`"
    hint = inner_hint(folder_of(written_in), name, files) or hint
    raise refusal(place, f"there is no scenario `{name}`", hint)


@lru_cache(maxsize=32)
def _read_file(name: str, text: str, allowance: int) -> tuple[Table, list[Problem]]:
    """A scenario's own keys, and its mistakes. Many scenarios extend the same one."""
    source, problems = Source(name, text, allowance), Problems()
    if kind_by_keys(top_keys(source)) == "header":
        hint = "a scenario has `map` and `players`; `wkrules check` takes packs"
        raise refusal(Place(source, 1, 1), "this is a pack, not a scenario", hint)
    return read_document(source, "scenario", problems), problems.errors


def read_scenario(
    path: Path,
    problems: Problems,
    files: FileSet = DISK,
    copy: CopiedFiles | None = None,
    heirs: tuple[Path, ...] = (),
) -> ScenarioFiles:
    """The files that it reads are added to `copy`."""
    if is_sheet(path):
        hint = f"add it to a game, as in `duel --pack {path}`"
        raise refusal(None, f"{path} is a spreadsheet, which is a pack and not a scenario", hint)
    source, copy = files.read(path), copy or CopiedFiles()
    copy.texts[path] = source.text
    if begins_as_save(source.text[:200]):
        hint = "`wkrules play` and `wkrules serve` resume it, and `wkrules replay` tells it"
        raise refusal(None, f"{path} is a saved game, not a scenario", hint)
    kept, mistakes = _read_file(source.name, source.text, source.allowance)
    for mistake in mistakes:
        problems.error(mistake.place, mistake.message, mistake.hint, mistake.notes)
    table = kept.copy()  # Loading changes its top keys.
    if any(fold(key) in ("content", "packs", *SECTIONS) for key in table.dropped):
        problems.check()  # Every use of what they define would be reported too.
    sections = copy_of(table, without={*table, *table.dropped} - _TOP_SECTIONS)
    content = [sections, *filter(None, [table.get("content")])]
    name = table.get("extends")
    if name is None:
        return ScenarioFiles(table, content)
    parent, line = locate(name, path, name.place, files), (*heirs, files.identity(path))
    if not files.may_be_named(parent):
        raise refusal(name.place, f"`{name}` is not a YAML file")
    if files.identity(parent) in line:
        raise refusal(name.place, "scenarios extend each other in a cycle")
    if len(line) > MAX_ANCESTORS:
        message = f"`extends` goes past the limit of {MAX_ANCESTORS} scenarios"
        raise refusal(name.place, message)
    copy.links[path, str(name)] = parent
    base = read_scenario(parent, problems, files, copy, line)
    inherited = copy_of(base.table, without=NOT_INHERITED)
    merged = overlay(inherited, copy_of(table, without=NOT_INHERITED), problems)
    merged.dropped = [*base.table.dropped, *table.dropped]
    for key in table:
        if key in NOT_INHERITED:
            merged.put(key, table[key], table.place_of(key))
    packs = Items(table.place_of("packs"))
    for holder in (base.table, table):
        for pack in holder.get("packs", ()):
            packs.add(pack, pack.place)
            merged.put(next(key for key in holder if key == "packs"), packs, packs.place)
    return ScenarioFiles(merged, base.content + content)


def read_chapter(
    chapter: Table, problems: Problems, files: FileSet, copy: CopiedFiles, is_scripted: bool
) -> ScenarioFiles:
    """The scenario of a campaign's chapter. The chapter's script replaces its own."""
    name = chapter["scenario"]
    written_in = Path(name.place.source.name)
    path = locate(name, written_in, name.place, files)
    if not files.may_be_named(path):
        raise refusal(name.place, f"`{name}` is not a YAML file")
    copy.links[written_in, str(name)] = path
    table, content = read_scenario(path, problems, files, copy)
    if "chapters" in table:
        raise refusal(name.place, f"`{name}` is a campaign, and a chapter must be a scenario")
    if not is_scripted or any(key in chapter for key in SCRIPT_KEYS):
        table = copy_of(table, without=SCRIPT_KEYS)
    for key in (key for key in chapter if key in SCRIPT_KEYS and is_scripted):
        table.put(key, chapter[key], chapter.place_of(key))
    return ScenarioFiles(table, content)
