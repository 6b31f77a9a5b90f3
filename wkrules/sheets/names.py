"""What a word in a cell may stand for: an entry of the sheet or of another pack, by id or name."""

import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import Any

from wkrules.documents import fold
from wkrules.sheets.columns import PIECES, squashed

_LONGEST_ID = 50


@dataclass(frozen=True, eq=False)
class Known:
    """An entry of a pack."""

    kind: str
    pack: str
    key: str
    name: str
    table: dict[str, Any] = field(default_factory=dict)
    """Its values, after `extends` and patches. Empty for one of the sheet's own."""
    figure_types: dict[str, str] = field(default_factory=dict)
    """As in `set of terrain`; empty for a number or a word."""
    is_shipped: bool = False
    is_pattern: bool = False

    @property
    def full_id(self) -> str:
        return f"{self.pack}.{self.key}"


def id_from(name: str, taken: Container[str] = (), blank: str = "block") -> str:
    """One word in the name's own script, which is not `taken`."""
    letters = fold(name).replace("'", "").replace("’", "")
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in letters)
    word = "_".join("".join(kept).split())[:_LONGEST_ID] or blank
    return f"my_{word}" if word in taken or word[0].isdigit() else word


def default_name(key: str) -> str:
    """What an entry with no `name` is called."""
    return key[:1].upper() + key[1:].replace("_", " ")


def sharing_ids_with(kind: str) -> tuple[str, ...]:
    return PIECES if kind in PIECES else (kind,)


class Names:
    """Entries that are added later hide earlier ones, so a sheet's own come last."""

    def __init__(self, known: Iterable[Known]) -> None:
        self.entries: list[Known] = []
        self.has_missed = False
        self._used: set[str] = set()
        self._called: dict[str, list[Known]] = defaultdict(list)
        for entry in known:
            self.add(entry)

    def add(self, entry: Known) -> None:
        self.entries.append(entry)
        for word in {squashed(word) for word in (entry.key, entry.name, entry.full_id)}:
            self._called[word].insert(0, entry)

    def called(self, kinds: Container[str], word: str) -> list[Known]:
        """The likeliest first: patterns, then the sheet's own, then one whose id it is."""
        found = [entry for entry in self._called.get(squashed(word), ()) if entry.kind in kinds]
        return sorted(found, key=lambda one: (not one.is_pattern, bool(one.table), one.key != word))

    def find(self, kinds: Container[str], word: str) -> Known | None:
        return next((entry for entry in self.called(kinds, word) if not entry.is_pattern), None)

    def use(self, entry: Known) -> str:
        """How the pack writes it."""
        self._used.add(entry.pack)
        namesakes = self.called(sharing_ids_with(entry.kind), entry.key)
        same = [one for one in namesakes if fold(one.key) == fold(entry.key) and not one.is_pattern]
        return entry.key if same == [entry] or not entry.table else entry.full_id

    def id_of(self, entry: Known | None, word: str) -> str:
        """A word that stands for nothing is left as it is, for the pack checker to report."""
        self.has_missed |= entry is None
        return self.use(entry) if entry else word

    def ids(self, kind: str) -> set[str]:
        kinds = sharing_ids_with(kind)
        return {fold(one.key) for one in self.entries if one.kind in kinds and not one.is_pattern}

    def shipped_packs_used(self) -> set[str]:
        """After a miss it is all of them, so that the checker can say what may have been meant."""
        shipped = {entry.pack for entry in self.entries if entry.is_shipped}
        return shipped if self.has_missed else shipped & self._used
