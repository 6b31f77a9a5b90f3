"""The files that a simulation needs, for a worker on another machine."""

from pathlib import Path

from wkrules.documents import Problems, Source
from wkrules.scenario.document import read_scenario
from wkrules.scenario.loading import Loaded


def sources_of(scenario: Path, loaded: Loaded) -> list[Source]:
    """The scenario's file, those that it extends, and those of its packs."""
    tables = read_scenario(scenario, Problems()).content
    tables += [table for pack in loaded.catalogue.packs if pack.path for table in pack.documents]
    return list({table.place.source.name: table.place.source for table in tables}.values())
