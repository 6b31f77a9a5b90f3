"""A scenario and its packs as plain data that stands alone, and back to files."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from wkrules.content.kinds import SECTIONS
from wkrules.documents import Problems
from wkrules.scenario.loading import LoadedScenario, load

_LEFT_OUT = {"script", "setup", "unscripted", "extends", "unset", "packs", "content"}
_LEFT_OUT |= SECTIONS.keys() - {"artifacts"}
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def bundle(loaded: LoadedScenario) -> dict[str, Any]:
    """Every document that the game's rules came from, shipped ones too, without the script."""
    *packs, own = loaded.catalogue.packs
    saved = []
    for pack in packs:
        documents = [_plain(document) for document in pack.documents]
        header = next(document["pack"] for document in documents if "pack" in document)
        header["requires"] = [other.id for other in packs if other in pack.requires]
        saved.append(documents)
    scenario = {key: value for key, value in _plain(loaded.table).items() if key not in _LEFT_OUT}
    return {
        "scenario": scenario | {"name": loaded.name},
        "content": [_plain(document) for document in own.documents if document],
        "packs": saved,
    }


def unpack(rules: dict[str, Any], folder: Path) -> Path:
    """Write a bundle into a folder. Gives the scenario's path."""
    names = []
    for at, documents in enumerate(rules["packs"], 1):
        names.append(f"./packs/{at}")
        for part, document in enumerate(documents, 1):
            _write(folder / names[-1] / f"{part:03}.yaml", document)
    # A file has one `content`, so each of several is a scenario that the next extends.
    link: dict[str, Any] = {}
    *earlier, last = _joined(rules["content"])
    for at, content in enumerate(earlier, 1):
        _write(folder / f"content-{at}.yaml", {"format": 1, **link, "content": content})
        link = {"extends": f"content-{at}.yaml"}
    _write(folder / "scenario.yaml", {**rules["scenario"], **link, "packs": names, "content": last})
    return folder / "scenario.yaml"


def _joined(tables: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """As few tables as mean the same: only patches and removals must keep their turn."""
    joined: list[dict[str, Any]] = [{}]
    for table in tables:
        if table.keys() & joined[-1].keys() & {"patch", "remove"}:
            joined.append({})
        for section, entries in table.items():
            joined[-1][section] = joined[-1].get(section, {}) | entries
    return joined


def load_bundle(rules: dict[str, Any]) -> LoadedScenario:
    with TemporaryDirectory(prefix="wkrules-") as folder:
        return load(unpack(rules, Path(folder)), Problems())


def _write(path: Path, document: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    text = yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)
    path.write_text(text, encoding="utf-8")


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, str) else value
