"""What can be made of the text being edited, even with mistakes in it."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from wkrules import editing
from wkrules.board import Board
from wkrules.content import Catalogue
from wkrules.content.targets import Target, targets_at
from wkrules.documents import CopiedFiles, InvalidFile, Problem, Problems, Table, UnsavedFiles
from wkrules.editing.drafts import read_content
from wkrules.scenario.checking import pack_name
from wkrules.scenario.document import read_scenario
from wkrules.scenario.loading import LoadedScenario, load, load_content
from wkrules.scenario.warnings import warn_of_pack, warn_of_scenario


class Draft:
    """`loaded` is None for a pack, and for a scenario with any error."""

    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text
        self.files = UnsavedFiles({path: text})
        self.loaded: LoadedScenario | None = None
        self.kind = "scenario"
        copy, problems = CopiedFiles(), Problems()
        errors: list[Problem] = []
        try:
            target = next(one for one in targets_at(path, self.files) if isinstance(one, Target))
            self.kind = target.kind
            if target.kind == "pack":
                warn_of_pack(*load_content([pack_name(target.path)], problems, self.files, copy))
            else:
                self.loaded = load(path, problems, files=self.files)
                warn_of_scenario(self.loaded, problems)
        except InvalidFile as error:
            errors = error.problems
        self.problems = [*errors, *problems.warnings]
        read = (self.loaded.files if self.loaded else copy).texts
        blamed = (problem.place.source.path for problem in errors if problem.place)
        packs = self.catalogue.packs if errors and self.catalogue else []
        used = (document.place.source.path for pack in packs for document in pack.documents)
        self.others = [one for one in {*read, *blamed, *used} if not self.is_here(one)]
        """The other files that it depends on, as far as is known."""

    def is_here(self, path: Path) -> bool:
        return self.files.identity(path) == self.files.identity(self.path)

    @cached_property
    def table(self) -> Table | None:
        """A scenario's keys, laid over those of any that it extends."""
        if self.kind == "scenario":
            with suppress(InvalidFile):
                return read_scenario(self.path, Problems(), self.files).table
        return None

    @cached_property
    def tiles(self) -> list[str]:
        """Those that this file defines."""
        with suppress(editing.EditError):
            return editing.tiles_in(self.text)
        return []

    @cached_property
    def catalogue(self) -> Catalogue | None:
        if self.loaded:
            return self.loaded.catalogue
        with suppress(InvalidFile):
            return read_content(self.path, self.text)[0].catalogue
        return None

    @cached_property
    def board(self) -> Board | None:
        """A scenario's map."""
        if self.loaded:
            return self.loaded.config.board
        with suppress(editing.EditError):
            return editing.read_draft(self.path, self.text).board
        return None
