"""The open texts at one moment, and their offsets as the client counts them."""

import re
from bisect import bisect_right
from contextlib import suppress
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path
from pygls.workspace import PositionCodec, Workspace

from wkrules import assist
from wkrules.documents import DISK, InvalidFile


class Lines:
    """pygls would also end a line at a form feed or U+2028, as the protocol does not."""

    def __init__(self, text: str, codec: PositionCodec) -> None:
        self.text = text
        self._codec = codec

    def units(self, start: int, end: int) -> int:
        return int(self._codec.client_num_units(self.text[start:end]))

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(r"\r\n?|\n", self.text))]

    def offset(self, position: types.Position) -> int:
        if position.line >= len(self._starts):
            return len(self.text)
        start, end = [*self._starts, len(self.text)][position.line : position.line + 2]
        ends = accumulate(map(self._codec.client_num_units, self.text[start:end].rstrip("\r\n")))
        return start + bisect_right(list(ends), position.character)

    def line_of(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def position(self, offset: int) -> types.Position:
        line = self.line_of(offset)
        return types.Position(line, self.units(self._starts[line], offset))

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))


class Snapshot:
    """It does not change, so it can be worked on while more edits arrive."""

    def __init__(self, workspace: Workspace) -> None:
        self._codec = workspace.position_codec
        self.lines: dict[str, Lines] = {}
        self.versions: dict[str, int | None] = {}
        self._paths: dict[str, Path] = {}
        self._files: dict[Path, str] = {}
        for document in workspace.text_documents.values():
            uri = document.uri
            self.lines[uri] = Lines(document.source, self._codec)
            self.versions[uri] = document.version
            if name := to_fs_path(uri):
                self._paths[uri] = Path(name)
                self._files[Path(name)] = document.source
            else:  # It has no file yet, so no other can load it.
                name = re.sub(r"\W+", "-", uri)[-100:] + ".yaml"
                self._paths[uri] = Path(workspace.root_path or Path.cwd(), name)

    def subject(self, uri: str) -> tuple[Path, str]:
        return self._paths[uri], self.lines[uri].text

    def others(self, uri: str) -> dict[Path, str]:
        return {path: text for path, text in self._files.items() if path != self._paths[uri]}

    def location(self, place: assist.Location) -> types.Location | None:
        """None if it is in no file that an editor can open, such as one inside a zip."""
        for uri, path in self._paths.items():
            if path == place.path:
                return types.Location(uri, self.lines[uri].range(place.start, place.end))
        with suppress(InvalidFile):
            if place.path and not DISK.archive_of(place.path):
                lines = Lines(DISK.read(place.path).text, self._codec)
                return types.Location(place.path.as_uri(), lines.range(place.start, place.end))
        return None
