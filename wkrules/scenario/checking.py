"""Finding the packs and scenarios under some paths, and checking each without playing it."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from wkrules.content import Ruleset
from wkrules.content.kinds import SECTIONS
from wkrules.content.packs import kind_by_keys, shipped_packs
from wkrules.documents import (
    DISK,
    InvalidFile,
    Problem,
    Problems,
    did_you_mean,
    fold,
    read_source,
    real_path,
    top_keys,
)
from wkrules.documents.file_sets import YAML_SUFFIXES
from wkrules.errors import reason_for
from wkrules.scenario import loading
from wkrules.scenario.document import shipped_scenarios
from wkrules.scenario.warnings import warn_of_pack, warn_of_scenario


class Target(NamedTuple):
    kind: Literal["pack", "scenario"]
    path: Path


def load(path: Path, problems: Problems) -> loading.LoadedScenario:
    """A scenario, with its warnings left in `problems`."""
    loaded = loading.load(path, problems)
    warn_of_scenario(loaded, problems)
    return loaded


def load_pack(path: Path, problems: Problems) -> Ruleset:
    """The rules that a pack and those it requires make. Warnings are left in `problems`."""
    # Without the "./", a folder named like a shipped pack would be taken for that pack.
    name = str(path) if path.is_absolute() else f"./{path}"
    catalogue, rules = loading.load_content([name], problems)
    warn_of_pack(catalogue, rules)
    return rules


def problems_of(target: Target) -> list[Problem]:
    """Its errors, then its warnings."""
    problems = Problems()
    try:
        (load_pack if target.kind == "pack" else load)(target.path, problems)
    except InvalidFile as error:
        return [*error.problems, *problems.warnings]
    return problems.warnings


def identity(problem: Problem) -> tuple[object, ...]:
    """Equal for one mistake, however many files load it and however they spell its path."""
    place = problem.place
    where = place and (real_path(Path(place.source.name)), place.line, place.column)
    return where, problem.message


def find_targets(names: Iterable[str]) -> tuple[list[Target], list[Problem]]:
    """What files, folders and shipped names stand for, each once; and those that name nothing."""
    targets: dict[Path, Target] = {}
    problems = []
    for name in names:
        try:
            for found in _named(name):
                if isinstance(found, Problem):
                    problems.append(found)
                else:
                    targets.setdefault(real_path(found.path), found)
        except OSError as error:
            problems.append(Problem(None, f"cannot read {name}: {reason_for(error)}"))
    return list(targets.values()), problems


def _named(name: str) -> Iterator[Target | Problem]:
    path = Path(name)
    if name and os.path.lexists(path):
        yield from _under(path) if path.is_dir() else [_target(path, _kind(path))]
        return
    known = [*shipped_scenarios().items(), *shipped_packs().items()]
    matches = [found for stem, found in known if fold(stem) == fold(name)]
    if matches and path.suffix not in YAML_SUFFIXES:
        for found in matches:
            yield from _named(str(_short(found)))
        return
    hint = did_you_mean(name, [*map(str, path.parent.glob("*")), *dict(known)])
    hint = hint if hint.startswith("did") else ""
    yield Problem(None, f"there is no file, folder, shipped pack or scenario `{name}`", hint)


def _under(folder: Path) -> Iterator[Target | Problem]:
    for warning in DISK.passed_over(folder):
        yield Problem(None, warning, severity="warning")
    for path in DISK.yaml_files(folder):
        kind = _kind(path)
        target = _target(path, kind)
        if kind == "other" and target.kind != "pack":
            message = f"passed over {path}, which is neither a pack nor a scenario"
            yield Problem(None, message, severity="warning")
        else:
            yield target


def _kind(path: Path) -> str:
    """By its top keys: `header`, `part` (of a pack), `scenario`, `broken` or `other`."""
    try:
        keys = set(top_keys(read_source(path)))
    except InvalidFile:
        return "broken"
    if kind := kind_by_keys(list(keys)):
        return kind
    if keys & {*SECTIONS}:
        return "part"
    return "other" if keys and "format" not in keys else "broken"


def _target(path: Path, kind: str) -> Target:
    """A file of a pack's folder stands for the whole pack."""
    if kind == "scenario":
        return Target("scenario", path)
    whole = real_path(path)
    for folder in whole.parents if kind != "header" or path.name == "pack.yaml" else ():
        if (folder / "pack.yaml").is_file():
            return Target("pack", _short(folder))
    if kind in ("header", "part"):
        kinds = [_kind(other) for other in whole.parent.iterdir() if other.suffix in YAML_SUFFIXES]
        is_folder = kinds.count("header") == 1 and "part" in kinds
        return Target("pack", path.parent if is_folder else path)
    return Target("scenario", path)


def _short(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
