"""Where the loader gets its files, and the copy that it keeps of them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path

from wkrules import shipped
from wkrules.documents.limits import MAX_COPY_ALLOWANCE
from wkrules.documents.places import Source
from wkrules.documents.problems import refusal
from wkrules.documents.translation_names import File

Links = dict[tuple[Path | None, str], Path]
"""What names stood for, by the file that holds the name (None for a command line) and the name."""


class FileSet(ABC):
    """All that the loader may ask about files. A path means something only to its own set."""

    has_shipped = True
    """Whether an id may stand for an installed pack or scenario, which the set must then read."""

    @abstractmethod
    def find(self, name: str, written_in: Path | None) -> Path | None:
        """The file or folder that a name stands for, as written in a file or on a command line.

        Raises InvalidFile if it leads into a zip that cannot be read, or out of the one it is in.
        """

    @abstractmethod
    def read(self, path: Path) -> Source:
        """Raises InvalidFile if it cannot be read."""

    @abstractmethod
    def is_folder(self, path: Path) -> bool: ...

    @abstractmethod
    def yaml_files(self, folder: Path) -> list[Path]:
        """Those at any depth, in the order that they load."""

    def passed_over(self, folder: Path) -> list[str]:
        """A warning for each link or subfolder that `yaml_files` does not follow."""
        return []

    @abstractmethod
    def translations(self, path: Path) -> dict[str, File]:
        """Those beside a file, or at the top of a pack's folder, by language."""

    def identity(self, path: Path) -> Path:
        """Equal for all the ways to spell one file's path."""
        return path

    def may_be_named(self, path: Path) -> bool:
        """Whether one file may load this one. An error quotes its line, which might be private."""
        return True

    def names_in(self, folder: Path) -> list[str]:
        """Of the YAML files directly in a folder, to suggest for a misspelt name."""
        return []

    def sheet_bytes(self, path: Path) -> bytes | None:
        """If the file is a spreadsheet. A copy has none: it holds the YAML that one became."""
        return None

    def archive_of(self, path: Path) -> Path | None:
        """The zip file that this path is, or leads into."""
        return None

    def sheets_in(self, archive: Path) -> list[Path]:
        """The spreadsheets in a zip, at any depth."""
        return []


@dataclass(frozen=True)
class CopiedFiles(FileSet):
    """The files that one load used, and what each name in them stood for.

    Loading from it gives the same result on any machine. It never touches the disk.
    """

    has_shipped = False

    texts: dict[Path, str] = field(default_factory=dict)
    folders: dict[Path, list[Path]] = field(default_factory=dict)
    links: Links = field(default_factory=dict)
    translated: dict[Path, dict[str, File]] = field(default_factory=dict, compare=False)
    """The `translations` of each of the `wholes` that has some, but for shipped ones."""
    saved_in: list[Path] = field(default_factory=list, compare=False)
    """The folder of the save that they came from, where newer translations may lie."""

    def wholes(self) -> dict[Path, list[Path]]:
        """Each pack or scenario, with its files."""
        inner = {path for paths in self.folders.values() for path in paths}
        return {path: [path] for path in self.texts if path not in inner} | {
            folder: [path for path in paths if path in self.texts]
            for folder, paths in self.folders.items()
        }

    def keep_translations(self, files: FileSet) -> None:
        for path in self.wholes():
            if not shipped.has(path) and (found := files.translations(path)):
                self.translated[path] = found

    def translations(self, path: Path) -> dict[str, File]:
        return self.translated.get(path, {})

    def find(self, name: str, written_in: Path | None) -> Path | None:
        return self.links.get((written_in, name))

    def read(self, path: Path) -> Source:
        if path not in self.texts:
            raise refusal(None, f"there is no copy of {path}")
        text = self.texts[path]
        return Source(str(path), text, min(len(text), MAX_COPY_ALLOWANCE))

    def is_folder(self, path: Path) -> bool:
        return path in self.folders

    def yaml_files(self, folder: Path) -> list[Path]:
        return self.folders[folder]


def folder_of(written_in: Path | None) -> Path:
    """Where a relative name starts from."""
    return written_in.parent if written_in else Path()
