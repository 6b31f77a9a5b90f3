"""Content loaded to be read about, rather than played."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from wkrules.content import Catalogue, Entry, Pack, Ruleset
from wkrules.content.card_text import written_name
from wkrules.content.idle_packs import Wording, idle_packs
from wkrules.content.kinds import SECTIONS
from wkrules.content.model import Pattern
from wkrules.content.packs import house_rules as house_rules
from wkrules.content.packs import standard_packs as standard_packs
from wkrules.documents import CopiedFiles, Place, Problems, fold, quoted, suggest
from wkrules.documents.problems import refusal
from wkrules.engine import kind_of
from wkrules.scenario.document import locate, shipped_scenarios
from wkrules.scenario.loading import load, load_content
from wkrules.scenario.notes import idle_in
from wkrules.translating import shown_rules

SECTION_OF = {kind: section for section, kind in SECTIONS.items()}
_LISTED = Wording("the shipped content", "there is no")


class Library(NamedTuple):
    catalogue: Catalogue
    rules: Ruleset
    notes: tuple[str, ...] = ()
    """Of the packs that were added and change nothing."""
    files: CopiedFiles | None = None

    def shown(self, problems: Problems | None = None) -> "Library":
        """With names and texts in the language that is being spoken."""
        assert self.files is not None
        return self._replace(rules=shown_rules(self.rules, self.catalogue, self.files, problems))

    def entries(self, kind: str) -> list[Entry]:
        return [entry for entry, _ in self.catalogue.of_kind(kind)]

    def named(self, word: str) -> tuple[list[Entry], list[Pack]]:
        """All that an id names, or failing that a title. Raises InvalidFile if there is nothing."""
        everything, wanted = self.catalogue.entries, fold(word.strip())
        entries = [e for e in everything if wanted in (fold(e.key), fold(e.full_id))]
        packs = [pack for pack in self.catalogue.packs if fold(pack.id) == wanted]
        if not entries and not packs:
            entries = [e for e in everything if not e.removed and wanted in self._titles(e)]
            say = self.rules.phrases.word
            packs = [p for p in self.catalogue.packs if not entries and fold(say(p.name)) == wanted]
        if entries or packs:
            return entries, packs
        ids = [entry.full_id if "." in word else entry.key for entry in everything]
        ids += [entry.full_id if "." in word else entry.key for entry in self.catalogue.patterns]
        guess = suggest(word, [*ids, *(pack.id for pack in self.catalogue.packs)])
        hint = f"did you mean `{guess}`?" if guess else "`wkrules list` shows what there is"
        if any(fold(name) == wanted for name in shipped_scenarios()):
            hint = f"that is a scenario: try `wkrules run {word}`"
        raise refusal(None, f"no entry or pack is called {quoted(word)}", hint)

    def _titles(self, entry: Entry) -> set[str]:
        """As it is shown, and as its author wrote it."""
        return {fold(self.name(entry)), fold(written_name(entry.key, entry.table or {}))}

    def patterns(self, word: str) -> list[Pattern]:
        """Those that an id names, bare or in full."""
        wanted = fold(word.strip())
        return [p for p in self.rules.patterns if wanted in (fold(p.id), fold(p.id).split(".")[1])]

    def compiled(self, entry: Entry) -> Any:
        """The entry as the engine has it. For an option, that is its value."""
        return getattr(self.rules, SECTION_OF[entry.kind])[entry.id]

    def name(self, entry: Entry) -> str:
        if entry.kind == "option" and entry.table is not None:
            return self.rules.phrases.word(entry.table.get("name", entry.key))
        return str(self.compiled(entry).name)

    def text(self, entry: Entry) -> str:
        if entry.kind == "option" and entry.table is not None:
            return self.rules.phrases.word(entry.table.get("text", "")).strip()
        return str(self.compiled(entry).text)

    def users(self, entry: Entry) -> list[str]:
        """The ids of the entries that list this one: a spell's casters, a unit's armies."""
        rules = self.rules
        pieces = [*rules.units.values(), *rules.artifacts.values()]
        if entry.kind == "spell":
            return [piece.id for piece in pieces if entry.id in piece.spells]
        if entry.kind == "trait":
            return [piece.id for piece in pieces if entry.id in rules.with_included(piece.traits)]
        if entry.kind == "card":
            return [one.id for one in rules.decks.values() if entry.id in map(kind_of, one.cards)]
        if entry.kind not in ("unit", "artifact"):
            return []
        return [
            *(army.id for army in rules.armies.values() if entry.id in army.blocks),
            *(s.id for s in rules.sets.values() if any(entry.id in b for b in s.blocks.values())),
        ]


def open_library(packs: Iterable[str] = (), scenario: str | None = None) -> Library:
    """All shipped content, or else just a scenario's; and `packs` on top. Raises InvalidFile."""
    problems = Problems()
    if scenario is not None:
        loaded = load(locate(scenario), problems, packs)
        notes = tuple(idle_in(loaded).values())
        return Library(loaded.catalogue, loaded.config.rules, notes, loaded.files)
    files = CopiedFiles()
    catalogue, rules = load_content(packs, problems, copy=files, beside=standard_packs())
    return Library(catalogue, rules, tuple(idle_packs(catalogue, None, _LISTED).values()), files)


def place_data(place: Place) -> dict[str, Any]:
    file = short_path(place.source.name)
    if cell := place.cell:
        return {"file": file, "line": cell.row, "cell": str(cell)}
    return {"file": file, "line": place.line}


def place_words(where: dict[str, Any]) -> str:
    if "cell" in where:
        return f"{where['file']}, cell {where['cell']}"
    return f"{where['file']}:{where['line']}"


def short_path(name: str | Path) -> str:
    """A file's path from the working folder, if it is under it."""
    path = Path(name)
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
