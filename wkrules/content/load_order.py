"""Finding the packs that are wanted and all that they require, and putting them in order."""

from collections.abc import Iterable
from pathlib import Path

from wkrules.content.packs import Pack, is_scenario, read_pack, shipped_packs
from wkrules.content.requirements import looks_like_path, split_requirement
from wkrules.content.targets import chosen, inner_hint
from wkrules.documents import (
    DISK,
    CopiedFiles,
    FileSet,
    InvalidFile,
    Place,
    Problems,
    Text,
    did_you_mean,
    fold,
    suggest,
)
from wkrules.documents.archives import is_zip
from wkrules.documents.file_sets import folder_of
from wkrules.documents.problems import blamed_on


def load_packs(
    wanted: Iterable[str],
    problems: Problems,
    extra: Iterable[str] = (),
    files: FileSet = DISK,
    copy: CopiedFiles | None = None,
) -> list[Pack]:
    """The wanted packs and all that they require, each after those it requires.

    A path is relative to the file that names it; one in `extra`, to the working folder. Raises
    InvalidFile if a pack is missing or cannot be read. What they need is added to `copy`.
    """
    finder = _PackFinder(problems, files, copy or CopiedFiles())
    wanted, extra = list(wanted), list(extra)
    # Packs given by path come first, so that they can stand in for a shipped pack of their id.
    named = [finder.by_path(requirement) for requirement in wanted]
    standing_in = [pack for pack in map(finder.by_path, extra) if pack not in named]
    for pack in filter(None, map(finder.find, wanted)):
        finder.visit(pack)
    anyway = [pack for pack in finder.ordered if pack not in standing_in]
    for requirement in extra:
        if found := finder.find(requirement):
            finder.visit(found)
            found.asked_as = requirement
    for pack in finder.ordered:
        pack.is_added = pack not in anyway
    for spare in finder.spare:  # What a second copy requires must be the same too.
        for requirement in spare.wanted:
            finder.by_path(requirement)
    if finder.incomplete:
        problems.check()
    return finder.ordered


class _PackFinder:
    def __init__(self, problems: Problems, files: FileSet, copy: CopiedFiles) -> None:
        self.problems = problems
        self.files = files
        self.copy = copy
        self.shipped = shipped_packs() if files.has_shipped else {}
        self.by_id: dict[str, Pack] = {}
        self.opened: dict[Path, Pack | None] = {}
        self.ordered: list[Pack] = []
        self.spare: list[Pack] = []
        self.refused: set[tuple[Path | None, str]] = set()
        self.incomplete = False

    def fail(
        self, place: Place | None, message: str, hint: str = "", *notes: tuple[Place, str]
    ) -> None:
        self.incomplete = True
        self.problems.error(place, message, hint, notes)

    def fail_with(self, error: InvalidFile) -> None:
        for problem in error.problems:
            self.fail(problem.place, problem.message, problem.hint, *problem.notes)

    def open(self, path: Path) -> Pack | None:
        if path.name == "pack.yaml":
            path = path.parent
        key = self.files.identity(path)
        if key not in self.opened:
            self.opened[key] = None
            try:
                pack = read_pack(path, self.problems, self.files)
            except InvalidFile as error:
                self.fail_with(error)
                return None
            first = self.by_id.setdefault(fold(pack.id), pack)
            if first is not pack and self.are_copies(first, pack):
                self.spare.append(pack)
                self.opened[key] = first
                return first
            if first is not pack:
                note = (first.place, "the other is here")
                self.fail(pack.place, f"two packs have the id `{pack.id}`", "rename one", note)
            self.opened[key] = first
            sources = [document.place.source for document in pack.documents]
            self.copy.texts.update({source.path: source.text for source in sources})
            if self.files.is_folder(path):
                self.copy.folders[path] = [source.path for source in sources]
        return self.opened[key]

    def are_copies(self, *packs: Pack) -> bool:
        """Two bundles may each bring the pack that both require."""
        texts = {tuple(table.place.source.text for table in pack.documents) for pack in packs}
        return len(texts) == 1 and any(p.path and self.files.archive_of(p.path) for p in packs)

    def by_path(self, requirement: str) -> Pack | None:
        name = split_requirement(requirement)[0]
        if not name or (not looks_like_path(name) and fold(name) in map(fold, self.shipped)):
            return None
        try:
            with blamed_on(getattr(requirement, "place", None)):
                path = self.files.find(name, _written_in(requirement))
                path = path and chosen(path, "pack", self.files)
        except InvalidFile as error:
            self.fail_with(error)
            self.refused.add((_written_in(requirement), name))
            return None
        if path and isinstance(requirement, Text) and not self.files.may_be_named(path):
            hint = "a zip inside a zip is not opened" if is_zip(path.name) else ""
            message = f"`{name}` is not a YAML file or a pack's folder, nor a spreadsheet"
            self.fail(requirement.place, message, hint)
            return None
        return self.open(path) if path else None

    def find(self, requirement: str) -> Pack | None:
        (name, versions), written_in = split_requirement(requirement), _written_in(requirement)
        place = getattr(requirement, "place", None)
        pack = self.by_id.get(fold(name)) or self.by_path(requirement)
        if pack is None and (written_in, name) not in self.refused:
            path = next(
                (path for id_, path in self.shipped.items() if fold(id_) == fold(name)), None
            )
            if path:
                pack = self.open(path)
            elif not (name and self.files.find(name, written_in)):
                self.fail(place, f"there is no pack `{name}`", self.hint(name, written_in))
        if pack and pack.path:
            self.copy.links[written_in, name] = pack.path
        if pack and versions:
            self.check_version(pack, versions, place)
        return pack

    def hint(self, name: str, written_in: Path | None) -> str:
        """For a name that is no pack's. A test may have named the pack that it lies in."""
        folder = self.files.identity(folder_of(written_in))
        for up, outer in enumerate((folder, *folder.parents)):
            way = "/".join([".."] * up) or "."
            if fold(outer.name) == fold(name) and self.files.find(f"{outer}/pack.yaml", None):
                return f"only shipped packs go by id; from here, write `{way}`"
        if inside := inner_hint(folder_of(written_in), name, self.files):
            return inside
        ids = [] if looks_like_path(name) else [*self.shipped, *self.by_id]
        nearby = self.files.names_in(folder)
        # A scenario often has its pack's name.
        while guess := suggest(name, [*ids, *nearby]):
            if guess in ids or self.may_be_pack(folder / guess, written_in):
                return f"did you mean `{guess}`?"
            nearby.remove(guess)
        return did_you_mean(name, ids) or "give a pack's path, or an id from `wkrules list packs`"

    def may_be_pack(self, path: Path, written_in: Path | None) -> bool:
        if written_in and self.files.identity(path) == self.files.identity(written_in):
            return False
        try:
            return not is_scenario(self.files.read(path))
        except InvalidFile:
            return False

    def check_version(self, pack: Pack, versions: str, place: Place | None) -> None:
        from packaging.specifiers import SpecifierSet
        from packaging.version import Version

        try:
            if SpecifierSet(versions).contains(Version(pack.version), prereleases=True):
                return
            message = f"this needs `{pack.id}` {versions}, but its version is {pack.version}"
            hint = ""
        except ValueError:
            message = f"`{versions}` cannot be compared with version `{pack.version}`"
            hint = "versions are numbers such as 1.2, required as in `my_pack >= 1.2`"
        self.problems.error(place, message, hint, ((pack.place, "that pack is here"),))

    def visit(self, first: Pack) -> None:
        """Depth first, with a stack of its own, since a chain may be longer than Python's."""
        # Each pack of the chain, and which of its requirements it has got to.
        under_way = {} if first in self.ordered else {first: 0}
        while under_way:
            pack, at = next(reversed(under_way.items()))
            if at == len(pack.wanted):
                self.ordered.append(under_way.popitem()[0])
                continue
            needed = self.find(pack.wanted[at])
            if needed in under_way:
                chain = [(by, by.wanted[number]) for by, number in under_way.items()]
                self.refuse_cycle(chain[list(under_way).index(needed) :])
            elif needed and needed not in self.ordered:
                under_way[needed] = 0
                continue
            elif needed:
                pack.requires |= {needed, *needed.requires}
            under_way[pack] += 1

    def refuse_cycle(self, circle: list[tuple[Pack, Text]]) -> None:
        names = " requires ".join([pack.id for pack, _ in (*circle, circle[0])])
        notes = [(text.place, f"`{by.id}` requires it here") for by, text in circle[:-1]]
        message = f"packs require each other in a cycle: {names}"
        self.fail(circle[-1][1].place, message, "", *notes)


def _written_in(requirement: str) -> Path | None:
    return requirement.place.source.path if isinstance(requirement, Text) else None
