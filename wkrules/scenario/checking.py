"""Finding the packs and scenarios under some paths, and checking each without playing it."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from wkrules.content import Ruleset
from wkrules.content.packs import shipped_packs
from wkrules.content.targets import Target as Target
from wkrules.content.targets import inner_hint, short, targets_at
from wkrules.documents import (
    DISK,
    CopiedFiles,
    FileSet,
    InvalidFile,
    Problem,
    Problems,
    did_you_mean,
    fold,
    real_path,
    refusal,
)
from wkrules.documents.english import either
from wkrules.documents.files import YAML_SUFFIXES
from wkrules.errors import reason_for
from wkrules.scenario import loading
from wkrules.scenario.document import shipped_scenarios
from wkrules.scenario.warnings import warn_of_pack, warn_of_scenario


def load(path: Path, problems: Problems, files: FileSet = DISK) -> loading.LoadedScenario:
    """A scenario, with its warnings left in `problems`."""
    loaded = loading.load(path, problems, files=files)
    warn_of_scenario(loaded, problems)
    return loaded


def load_pack(
    path: Path, problems: Problems, files: FileSet = DISK, copy: CopiedFiles | None = None
) -> Ruleset:
    """The rules that a pack and those it requires make. Warnings are left in `problems`."""
    catalogue, rules = loading.load_content([pack_name(path)], problems, files, copy)
    warn_of_pack(catalogue, rules)
    return rules


def pack_name(path: Path) -> str:
    """Without the "./", a folder named like a shipped pack would be taken for that pack."""
    return str(path) if path.is_absolute() else f"./{path}"


def problems_of(target: Target, files: FileSet = DISK) -> list[Problem]:
    """Its errors, then its warnings."""
    return checked(target, files)[1]


def checked(
    target: Target, files: FileSet, copy: CopiedFiles | None = None
) -> tuple[loading.LoadedScenario | None, list[Problem]]:
    """The scenario, if it is one and has no error; and each problem once. `copy` is a pack's."""
    problems, loaded, errors = Problems(), None, []
    try:
        if target.kind == "pack":
            load_pack(target.path, problems, files, copy)
        else:
            loaded = load(target.path, problems, files)
    except InvalidFile as error:
        errors = error.problems
    once: dict[object, Problem] = {}
    for problem in [*errors, *problems.warnings]:
        once.setdefault(identity(problem), problem)
    return loaded, list(once.values())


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
        except InvalidFile as error:
            problems += error.problems
        except OSError as error:
            problems.append(Problem(None, f"cannot read {name}: {reason_for(error)}"))
    return list(targets.values()), problems


def nothing_under(names: Iterable[str]) -> Problem:
    hint = "a spreadsheet or a zip in a folder is not opened, so give its own path"
    return Problem(None, f"found no pack or scenario under {either(names)}", hint)


def one_target(name: str) -> Target:
    """A pack goes before its tests, and a scenario before the packs beside it."""
    targets, problems = find_targets([name])
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise InvalidFile(errors)
    packs = [target for target in targets if target.kind == "pack"]
    scenarios = [t for t in targets if not any(t.path.is_relative_to(p.path) for p in packs)]
    found = scenarios or packs
    if not found:
        raise InvalidFile([nothing_under([name])])
    if len(found) > 1:
        message = f"{name} holds {len(found)} {found[0].kind}s"
        raise refusal(None, message, f"name one, such as {found[0].path}")
    return found[0]


def _named(name: str) -> Iterator[Target | Problem]:
    path = Path(name)
    if name and (there := DISK.find(name, None) or (path if os.path.lexists(path) else None)):
        yield from targets_at(there, DISK)
        return
    known = [*shipped_scenarios().items(), *shipped_packs().items()]
    matches = [found for stem, found in known if fold(stem) == fold(name)]
    if matches and path.suffix not in YAML_SUFFIXES:
        for found in matches:
            yield from _named(str(short(found)))
        return
    hint = did_you_mean(name, [*map(str, path.parent.glob("*")), *dict(known)])
    hint = hint if hint.startswith("did") else ""
    hint = inner_hint(Path(), name, DISK) or hint
    yield Problem(None, f"there is no file, folder, shipped pack or scenario `{name}`", hint)
