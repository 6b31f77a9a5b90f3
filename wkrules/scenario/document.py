"""Finding a scenario's file, and reading it together with those that it extends."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from wkrules import shipped
from wkrules.content.kinds import SECTIONS
from wkrules.content.merging import overlay
from wkrules.content.packs import YAML_SUFFIXES, kind_by_keys, may_be_named, yaml_files
from wkrules.documents import (
    InvalidFile,
    Items,
    Place,
    Problem,
    Problems,
    Table,
    did_you_mean,
    fold,
    read_document,
    read_source,
    top_keys,
)

# At the top of a scenario, `artifacts` are pieces on the map and not kinds of artifact.
_TOP_SECTIONS = SECTIONS.keys() - {"artifacts"}
MAX_ANCESTORS = 20
SAVE_KIND = "wkrules saved game"
"""What a saved game says of itself, in its first line."""

_NOT_INHERITED = ("script", "setup", "unscripted", "content", "packs", *_TOP_SECTIONS)


class ScenarioFiles(NamedTuple):
    table: Table
    """The file's keys, laid over those of the scenarios that it extends."""
    content: list[Table]
    """Every table of content sections in any of those files."""


def shipped_scenarios() -> dict[str, Path]:
    """By file name, which is unique."""
    return {path.stem: path for path in yaml_files(shipped.SCENARIOS)}


def locate(name: str, folder: Path = Path(), place: Place | None = None) -> Path:
    """The file at a path, or else the shipped scenario of that name."""
    path = folder / name
    try:
        if path.exists() and not path.is_dir():
            return path
    except (OSError, ValueError):
        pass
    known = shipped_scenarios()
    if Path(name).suffix not in YAML_SUFFIXES:
        for stem, found in known.items():
            if fold(stem) == fold(name):
                return found
    try:
        files = filter(Path.is_file, path.parent.glob("*.y*ml"))
        nearby = [str(Path(name).with_name(file.name)) for file in files]
        is_folder = path.is_dir()
    except (OSError, ValueError):
        nearby, is_folder = [], False
    if is_folder:
        raise InvalidFile([Problem(place, f"`{name}` is a folder, not a scenario file")])
    hint = did_you_mean(name, [*nearby, *known])
    if not hint.startswith("did"):
        hint = "give a file's path, or a name from `wkrules list scenarios`"
    raise InvalidFile([Problem(place, f"there is no scenario `{name}`", hint)])


def read_scenario(path: Path, problems: Problems, heirs: tuple[Path, ...] = ()) -> ScenarioFiles:
    source = read_source(path)
    if source.text.lstrip().startswith("{") and f'"{SAVE_KIND}"' in source.text[:200]:
        hint = "`wkrules play` and `wkrules serve` resume it, and `wkrules replay` tells it"
        raise InvalidFile([Problem(None, f"{path} is a saved game, not a scenario", hint)])
    if kind_by_keys(top_keys(source)) == "header":
        hint = "a scenario has `map` and `players`; `wkrules check` takes packs"
        raise InvalidFile([Problem(Place(source, 1, 1), "this is a pack, not a scenario", hint)])
    table = read_document(source, "scenario", problems)
    if any(fold(key) in ("content", "packs", *SECTIONS) for key in table.dropped):
        problems.check()  # Every use of what they define would be reported too.
    content = [_part(table, _TOP_SECTIONS.__contains__), *filter(None, [table.get("content")])]
    name = table.get("extends")
    if name is None:
        return ScenarioFiles(table, content)
    parent, line = locate(name, path.parent, name.place), (*heirs, path.resolve())
    if not may_be_named(parent):
        raise InvalidFile([Problem(name.place, f"`{name}` is not a YAML file")])
    if parent.resolve() in line:
        raise InvalidFile([Problem(name.place, "scenarios extend each other in a cycle")])
    if len(line) > MAX_ANCESTORS:
        message = f"`extends` goes past the limit of {MAX_ANCESTORS} scenarios"
        raise InvalidFile([Problem(name.place, message)])
    base = read_scenario(parent, problems, line)
    inherited = _part(base.table, lambda key: key not in _NOT_INHERITED)
    merged = overlay(inherited, _part(table, lambda key: key not in _NOT_INHERITED), problems)
    merged.dropped = [*base.table.dropped, *table.dropped]
    for key in table:
        if key in _NOT_INHERITED:
            merged.put(key, table[key], table.place_of(key))
    packs = Items(table.place_of("packs"))
    for holder in (base.table, table):
        for pack in holder.get("packs", ()):
            packs.add(pack, pack.place)
            merged.put(next(key for key in holder if key == "packs"), packs, packs.place)
    return ScenarioFiles(merged, base.content + content)


def _part(table: Table, wanted: Callable[[str], bool]) -> Table:
    part = Table(table.place)
    part.dropped = [key for key in table.dropped if wanted(key)]
    for key, value in table.items():
        if wanted(key):
            part.put(key, value, table.place_of(key))
    return part
