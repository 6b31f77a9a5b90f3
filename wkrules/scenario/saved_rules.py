"""The `rules` of a saved game: its own copy of the files that it was set up from."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from wkrules import shipped
from wkrules.documents import CopiedFiles, InvalidFile, Problems
from wkrules.documents.file_sets import Links
from wkrules.documents.files import decoded
from wkrules.documents.translation_names import File, stem_of
from wkrules.scenario.loading import LoadedScenario, load
from wkrules.scenario.progress import Progress


def encode(loaded: LoadedScenario) -> dict[str, Any]:
    files, names = loaded.files, _portable_names(loaded)
    links: dict[str, dict[str, str]] = {}
    added = []
    for (written_in, name), path in files.links.items():
        if written_in is None:
            added.append(names[path])
        else:
            links.setdefault(names[written_in], {})[name] = names[path]
    translations: dict[str, dict[str, str]] = {}
    for whole, found in files.translated.items():
        for code, file in found.items():
            with suppress(InvalidFile):  # It is not text, and so of no use to anyone.
                text = decoded(*file).text
                translations.setdefault(names[whole], {})[code] = text
    return {
        "main": names[loaded.path],
        "added_packs": added,
        "armies": {seat: list(armies) for seat, armies in loaded.armies},
        "files": {names[path]: text for path, text in files.texts.items()},
        "folders": {
            names[folder]: [names[path] for path in paths]
            for folder, paths in files.folders.items()
        },
        "links": links,
        **({"translations": translations} if translations else {}),
        **({"campaign": loaded.chapter.progress.as_json()} if loaded.chapter else {}),
    }


def decode(rules: dict[str, Any]) -> LoadedScenario:
    """Reads no file, whatever the names are. Raises InvalidFile if the rules have a mistake."""
    links: Links = {
        (Path(written_in), name): Path(path)
        for written_in, paths in rules["links"].items()
        for name, path in paths.items()
    }
    # A path is not given as it is, since `a` would be read as an id and `a>1` as a version.
    added = {f"./{at}": Path(path) for at, path in enumerate(rules["added_packs"])}
    files = CopiedFiles(
        texts={Path(name): text for name, text in rules["files"].items()},
        folders={Path(name): list(map(Path, paths)) for name, paths in rules["folders"].items()},
        links=links | {(None, name): path for name, path in added.items()},
        translated={
            Path(name): {
                code: File(f"{stem_of(Path(name))}.{code}.po (in the save)", text.encode())
                for code, text in texts.items()
            }
            for name, texts in rules.get("translations", {}).items()
        },
    )
    armies = tuple((seat, tuple(names)) for seat, names in rules["armies"].items())
    progress = Progress.from_json(rules["campaign"]) if "campaign" in rules else None
    return load(
        Path(rules["main"]),
        Problems(),
        added,
        files=files,
        armies=armies,
        with_script=False,
        progress=progress,
        old_save=rules.get("began_in_format_1", False),
    )


def _portable_names(loaded: LoadedScenario) -> dict[Path, str]:
    """A name for each file and folder that its author knows, but that is not an absolute path."""
    files = loaded.files
    tops = {path: folder for folder, paths in files.folders.items() for path in paths}
    names: dict[Path, str] = {}
    taken = set()
    for path in dict.fromkeys([loaded.path, *files.folders, *files.texts]):
        wanted = _relative(path, [loaded.path.parent, tops.get(path, path).parent])
        name, count = wanted, 1
        while name in taken:
            count += 1
            name = wanted.parent / f"{wanted.stem} ({count}){wanted.suffix}"
        taken.add(name)
        names[path] = name.as_posix()
    return names


def _relative(path: Path, folders: list[Path]) -> Path:
    """A path that was relative stays so. Any other starts from the first folder that holds it."""
    path = Path(os.path.normpath(path))
    if path.is_relative_to(shipped.CONTENT) or path.is_relative_to(shipped.SCENARIOS):
        return shipped.IN_A_SAVE / path.relative_to(shipped.CONTENT.parent)
    if not path.is_absolute():
        return path
    holder = next(filter(path.is_relative_to, map(os.path.normpath, folders)), path.parent)
    return path.relative_to(holder)
