"""A scenario and its packs, rewritten as files that name nothing outside their own folder."""

from pathlib import Path
from typing import Any

import yaml

from wkrules.content.sheet_packs import plain_data
from wkrules.scenario.document import NOT_INHERITED
from wkrules.scenario.loading import LoadedScenario

SCENARIO_FILE = "scenario.yaml"

_LEFT_OUT = {*NOT_INHERITED, "extends", "unset"}
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def write(loaded: LoadedScenario, folder: Path) -> Path:
    """Gives the scenario's path. The names are made here, so no input can lead out of `folder`."""
    for name, document in laid_out(_documents(loaded)).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(as_text(document), encoding="utf-8")
    return folder / SCENARIO_FILE


def _documents(loaded: LoadedScenario) -> dict[str, Any]:
    """Every document that the game's rules came from, shipped ones too, without the script."""
    *packs, own = loaded.catalogue.packs
    saved = []
    for pack in packs:
        documents = [plain_data(document) for document in pack.documents]
        header = next(document["pack"] for document in documents if "pack" in document)
        header["requires"] = [other.id for other in packs if other in pack.requires]
        saved.append(documents)
    scenario = {
        key: value for key, value in plain_data(loaded.table).items() if key not in _LEFT_OUT
    }
    return {
        "scenario": scenario | {"name": loaded.name},
        "content": [plain_data(document) for document in own.documents if document],
        "packs": saved,
    }


def laid_out(documents: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Each document by its file's name. `documents` are also the `rules` of a format 1 save."""
    files: dict[str, dict[str, Any]] = {}
    folders = []
    for at, pack in enumerate(documents["packs"], 1):
        folders.append(f"./packs/{at}")
        files |= {f"packs/{at}/{part:03}.yaml": document for part, document in enumerate(pack, 1)}
    # A file has one `content`, so each of several is a scenario that the next extends.
    link: dict[str, Any] = {}
    *earlier, last = _joined(documents["content"])
    for at, content in enumerate(earlier, 1):
        files[f"content-{at}.yaml"] = {"format": 1, **link, "content": content}
        link = {"extends": f"content-{at}.yaml"}
    files[SCENARIO_FILE] = {**documents["scenario"], **link, "packs": folders, "content": last}
    return files


def _joined(tables: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """As few tables as mean the same: only patches and removals must keep their turn."""
    joined: list[dict[str, Any]] = [{}]
    for table in tables:
        if table.keys() & joined[-1].keys() & {"patch", "remove"}:
            joined.append({})
        for section, entries in table.items():
            joined[-1][section] = joined[-1].get(section, {}) | entries
    return joined


def as_text(document: dict[str, Any]) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)
