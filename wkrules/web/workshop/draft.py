"""What can be made of the text being edited, even with mistakes in it."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from wkrules import editing
from wkrules.assist.buffers import Buffer
from wkrules.board import Board
from wkrules.content import Catalogue
from wkrules.documents import CopiedFiles, InvalidFile, Problems, Table
from wkrules.editing.drafts import read_content
from wkrules.scenario.checking import checked
from wkrules.scenario.document import read_scenario


class Draft:
    """`loaded` is None for a pack, and for a scenario with any error."""

    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text
        self.buffer, copy = Buffer(path, text), CopiedFiles()
        self.files, self.kind = self.buffer.files, self.buffer.target.kind
        self.loaded, self.problems = checked(self.buffer.target, self.files, copy)
        errors = [problem for problem in self.problems if problem.severity == "error"]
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
