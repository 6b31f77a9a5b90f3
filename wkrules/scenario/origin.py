"""The files that a game is set up from."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wkrules import shipped
from wkrules.content.packs import BASE_PACK, shipped_packs
from wkrules.documents import Problems, Source, fold
from wkrules.scenario.document import locate, read_scenario
from wkrules.scenario.loading import LoadedScenario, load
from wkrules.scenario.writing import Flow, as_yaml


@dataclass(frozen=True)
class Origin:
    """What a game is set up from, whatever the working folder."""

    path: Path
    packs: tuple[Path | str, ...] = ()
    """Those added to the scenario's: absolute paths, and the ids of shipped packs."""
    armies: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Seats that field other armies than the file gives them."""

    @classmethod
    def of(cls, path: Path, packs: Iterable[str] = ()) -> Origin:
        """`packs` are as `load` takes them."""
        ids = {fold(name) for name in shipped_packs()}
        found = [
            Path(pack).resolve() if fold(pack) not in ids and os.path.exists(pack) else pack
            for pack in packs
        ]
        return cls(path.parent.resolve() / path.name, tuple(found))

    def load(self) -> LoadedScenario:
        """With other armies it has no script, which could not hold for them."""
        if not self.armies:
            return load(self.path, Problems(), map(str, self.packs))
        with TemporaryDirectory() as folder:
            path = Path(folder) / self.path.name
            path.write_text(as_yaml(self.heading(None)), encoding="utf-8")
            return load(path, Problems())

    def heading(self, folder: Path | None) -> dict[str, Any]:
        """The keys of a scenario in `folder` that sets up the same game."""
        is_shipped = self.path.is_relative_to(shipped.SCENARIOS)
        is_shipped = is_shipped and locate(self.path.stem, folder or shipped.SCHEMAS) == self.path
        keys: dict[str, Any] = {
            "format": 1,
            "extends": self.path.stem if is_shipped else _seen_from(folder, self.path),
        }
        if self.packs:
            base = [] if "packs" in read_scenario(self.path, Problems()).table else [BASE_PACK]
            keys["packs"] = Flow([*base, *(_seen_from(folder, pack) for pack in self.packs)])
        if self.armies:
            keys["players"] = {seat: {"army": Flow(armies)} for seat, armies in self.armies}
        return keys


def _seen_from(folder: Path | None, path: Path | str) -> str:
    """Relative if it lies in the folder, so that the two can be moved together."""
    if isinstance(path, str):
        return path
    inside = folder is not None and path.is_relative_to(folder)
    return f"./{path.relative_to(folder or '').as_posix()}" if inside else path.as_posix()


def sources_of(scenario: Path, loaded: LoadedScenario) -> list[Source]:
    """The scenario's file, those that it extends, and those of its packs."""
    tables = read_scenario(scenario, Problems()).content
    tables += [table for pack in loaded.catalogue.packs if pack.path for table in pack.documents]
    return list({table.place.source.name: table.place.source for table in tables}.values())
