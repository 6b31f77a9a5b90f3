"""The files that a game is set up from."""

from __future__ import annotations

import json
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from wkrules import shipped
from wkrules.content.packs import BASE_PACK, shipped_packs
from wkrules.content.targets import chosen
from wkrules.documents import DISK, FileSet, Problems, fold
from wkrules.scenario.document import locate, read_scenario
from wkrules.scenario.loading import Armies, LoadedScenario, load
from wkrules.scenario.stand_ins import OTHER_ARMIES
from wkrules.scenario.writing import Flow, as_yaml


@dataclass(frozen=True)
class Origin:
    """What a game is set up from, whatever the working folder. It can be pickled and hashed."""

    path: Path
    packs: tuple[Path | str, ...] = ()
    """Those added to the scenario's: absolute paths, and the ids of shipped packs."""
    armies: Armies = ()
    files: FileSet = field(default=DISK, hash=False, repr=False)
    changes: str = ""
    """From `changed`: its keys, as JSON."""

    @classmethod
    def of(cls, path: Path, packs: Iterable[str] = ()) -> Origin:
        """`packs` are as `load` takes them."""
        ids = {fold(name) for name in shipped_packs()}
        found: list[Path | str] = []
        for pack in packs:
            there = DISK.find(pack, None) if pack and fold(pack) not in ids else None
            found.append(DISK.identity(chosen(there, "pack", DISK)) if there else pack)
        return cls(DISK.identity(path.parent) / path.name, tuple(found))

    def load(self) -> LoadedScenario:
        path = self._heir if self.changes else self.path
        return load(path, Problems(), map(str, self.packs), files=self.files, armies=self.armies)

    def changed(self, loaded: LoadedScenario, keys: dict[str, Any]) -> Origin:
        """As a scenario would be that extends this one with `keys`. `loaded` is as below."""
        files = deepcopy(loaded.files)
        files.texts[self._heir] = as_yaml({"format": 1, "extends": self.path.name, **keys})
        files.links[self._heir, self.path.name] = self.path
        if base := files.find(BASE_PACK, self.path):
            files.links[self._heir, BASE_PACK] = base
        return replace(self, files=files, changes=json.dumps(keys))

    @property
    def _heir(self) -> Path:
        """The file that holds the changes. It is only among `files`."""
        return self.path.with_name(f"{self.path.stem} (varied).yaml")

    def carrying(self, loaded: LoadedScenario) -> Origin:
        """The same, but needing no file on any machine. `loaded` is what `self.load()` gave."""
        return replace(self, files=loaded.files)

    def heading(self, folder: Path | None) -> dict[str, Any]:
        """The keys of a scenario in `folder` that sets up the same game."""
        is_shipped = self.path.is_relative_to(shipped.SCENARIOS)
        is_shipped = (
            is_shipped
            and locate(self.path.stem, (folder or shipped.SCHEMAS) / self.path.name) == self.path
        )
        keys: dict[str, Any] = {
            "format": 1,
            "extends": self.path.stem if is_shipped else _seen_from(folder, self.path),
        }
        if self.packs:
            table = read_scenario(self.path, Problems(), self.files).table
            base = [] if "packs" in table else [BASE_PACK]
            keys["packs"] = Flow([*base, *(_seen_from(folder, pack) for pack in self.packs)])
        keys |= json.loads(self.changes or "{}")
        for seat, armies in self.armies:
            keys.setdefault(OTHER_ARMIES, {})[seat] = Flow(armies)
        return keys


def _seen_from(folder: Path | None, path: Path | str) -> str:
    """Relative if it lies in the folder, so that the two can be moved together."""
    if isinstance(path, str):
        return path
    inside = folder is not None and path.is_relative_to(folder)
    return f"./{path.relative_to(folder or '').as_posix()}" if inside else path.as_posix()
