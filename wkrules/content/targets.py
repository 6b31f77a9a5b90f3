"""Which packs and scenarios a file, a folder or a zip stands for."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from wkrules.content.kinds import SECTIONS
from wkrules.documents import (
    FileSet,
    InvalidFile,
    Place,
    Problem,
    did_you_mean,
    fold,
    refusal,
    suggest,
    top_keys,
)
from wkrules.documents.files import is_sheet
from wkrules.documents.names import listed

Kind = Literal["pack", "scenario"]

CONTENTS = "wkrules-bundle.txt"
"""In a bundle: a line of `KIND PATH` for each thing that it stands for. The rest they need."""

_SCENARIO_KEYS = frozenset(
    {"map", "players", "script", "setup", "packs", "content", "extends", "chapters"}
)


class Target(NamedTuple):
    kind: Kind
    path: Path


def kind_by_keys(keys: list[str]) -> str | None:
    """`scenario`, or `header` for the file that names a pack, even if that key is misspelt."""
    telling = _SCENARIO_KEYS.intersection(keys)
    if "pack" in keys:
        return "scenario" if len(telling) > 1 else "header"
    if telling:
        return "scenario"
    return "header" if any(suggest(key, ["pack", "patch"]) == "pack" for key in keys) else None


def targets_at(path: Path, files: FileSet) -> list[Target | Problem]:
    """With a warning for each thing passed over. A pack comes once for each of its files."""
    if not files.is_folder(path):
        if is_sheet(path):
            return [Target("pack", path)]
        return [_target(path, _kind(path, files), files, {})]
    if files.archive_of(path) == path:
        return [*_contents(path, files)] or _discovered(path, files)
    return list(_under(path, files))


def chosen(path: Path, kind: Kind, files: FileSet) -> Path:
    """A zip stands for its one scenario or its one pack, and any other path for itself."""
    if files.archive_of(path) != path:
        return path
    found = _contents(path, files)
    is_listed = any(target.kind == kind for target in found)
    if not is_listed:
        found = [one for one in _discovered(path, files) if isinstance(one, Target)]
    paths = list(dict.fromkeys(target.path for target in found if target.kind == kind))
    if kind == "scenario":  # Those in a pack's folder are its tests.
        packs = {target.path for target in found if target.kind == "pack"}
        paths = [one for one in paths if packs.isdisjoint(one.parents)] or paths
    elif len(paths) != 1 and not is_listed:
        if [_kind(one, files) for one in files.yaml_files(path)].count("header") == 1:
            return path  # One pack in several folders, whose header is not in a `pack.yaml`.
    if len(paths) == 1:
        return paths[0]
    if paths:
        hint = f"name one as a file in a folder: {listed([one.as_posix() for one in paths])}"
        raise refusal(None, f"{path} holds {len(paths)} {kind}s", hint)
    for one in files.yaml_files(path):
        files.read(one)  # It may be what was meant.
    if any(target.kind != kind for target in found):
        hint = "add it to a scenario with --pack" if kind == "scenario" else "it holds a scenario"
    else:
        hint = "only YAML files and spreadsheets are read, and not a zip inside it"
    raise refusal(None, f"{path} holds no {kind}", hint)


def inner_hint(folder: Path, name: str, files: FileSet) -> str:
    """For a name, written in a folder, that leads into a zip but to nothing there."""
    archive = files.archive_of(folder / name)
    if archive is None or not archive.is_relative_to(folder) or archive == folder:
        return ""
    held = [one.path for one in _discovered(archive, files) if isinstance(one, Target)]
    alike = [path for path in held if fold(path.stem) == fold(Path(name).stem)]
    names = [path.relative_to(folder).as_posix() for path in alike or held]
    return f"did you mean `{names[0]}`?" if len(set(names)) == 1 else did_you_mean(name, names)


def short(path: Path) -> Path:
    """From the working folder, if it is under it."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _contents(archive: Path, files: FileSet) -> list[Target]:
    """Empty for a zip that `wkrules bundle` did not make."""
    path = files.find(str(archive / CONTENTS), None)
    if path is None:
        return []
    source, targets = files.read(path), []
    for number, line in enumerate(source.text.split("\n"), 1):
        kind, _, name = line.partition(" ")
        if kind in ("pack", "scenario"):
            found = files.find(name, path)
            if found is None or found == archive:
                message = f"the bundle has no `{name}`"
                raise refusal(Place(source, number, 1), message, "mend this line, or bundle again")
            targets.append(Target("pack" if kind == "pack" else "scenario", found))
    return targets


def _discovered(archive: Path, files: FileSet) -> list[Target | Problem]:
    """A spreadsheet counts as a pack only if nothing else could be meant: it may be mere notes."""
    found = list(_under(archive, files))
    if any(isinstance(one, Target) for one in found):
        return found
    return [*found, *(Target("pack", sheet) for sheet in files.sheets_in(archive))]


def _under(folder: Path, files: FileSet) -> Iterator[Target | Problem]:
    for warning in files.passed_over(folder):
        yield Problem(None, warning, severity="warning")
    loose: dict[Path, bool] = {}
    for path in files.yaml_files(folder):
        kind = _kind(path, files)
        target = _target(path, kind, files, loose)
        if kind == "other" and target.kind != "pack":
            message = f"passed over {path}, which is neither a pack nor a scenario"
            yield Problem(None, message, severity="warning")
        else:
            yield target


def _kind(path: Path, files: FileSet) -> str:
    """By its top keys: `header`, `part` (of a pack), `scenario`, `broken` or `other`."""
    try:
        keys = set(top_keys(files.read(path)))
    except InvalidFile:
        return "broken"
    if kind := kind_by_keys(list(keys)):
        return kind
    if keys & {*SECTIONS}:
        return "part"
    return "other" if keys and "format" not in keys else "broken"


def _target(path: Path, kind: str, files: FileSet, loose: dict[Path, bool]) -> Target:
    """A file of a pack's folder stands for the whole pack.

    `loose` keeps whether each folder without a `pack.yaml` is a pack.
    """
    if kind == "scenario":
        return Target("scenario", path)
    archive = files.archive_of(path)
    whole = path if archive else files.identity(path)
    for folder in whole.parents if kind != "header" or path.name == "pack.yaml" else ():
        if files.find(str(folder / "pack.yaml"), None):
            return Target("pack", folder if archive else short(folder))
        if folder == archive:
            break
    if kind in ("header", "part"):
        if whole.parent not in loose:
            kinds = [_kind(whole.parent / name, files) for name in files.names_in(whole.parent)]
            loose[whole.parent] = kinds.count("header") == 1 and "part" in kinds
        return Target("pack", path.parent if loose[whole.parent] else path)
    return Target("scenario", path)
