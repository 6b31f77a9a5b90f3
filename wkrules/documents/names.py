"""Comparing names, and guessing which one was meant."""

import re
import unicodedata
from collections.abc import Iterable

from wkrules.documents.typography import INVISIBLE, plain

MOST_LISTED = 20
_LONGEST_GUESSED = 80
_UNSEEN = dict.fromkeys(map(ord, INVISIBLE))


def fold(name: str) -> str:
    """The key under which names compare: letter case, width and `-` for `_` make no difference."""
    if not name.isascii():
        name = plain(unicodedata.normalize("NFKC", name.translate(_UNSEEN)))
    return name.casefold().replace("-", "_")


def suggest(word: str, options: Iterable[str]) -> str | None:
    """The option that `word` most likely misspells, or None if none is close."""
    if len(word) > _LONGEST_GUESSED:
        return None
    typed = fold(word)
    letters = set(typed)
    folded = [(fold(option), option) for option in options]
    for edits in range(4):
        close = [
            # Swapped and doubled letters leave the set of letters alone, and are the usual slips.
            (len(letters ^ set(name)), name[:1] != typed[:1], option)
            for name, option in folded
            if edits <= _allowance(max(len(typed), len(name)))
            and len(letters.difference(name)) <= edits
            and _within(typed, name, edits)
        ]
        if close:
            return min(close)[2]
    return None


def did_you_mean(word: str, options: Iterable[str]) -> str:
    """A hint that names the closest option, or else lists them. Empty if there are none."""
    names = list(dict.fromkeys(options))
    if not names:
        return ""
    parts = re.findall(r"[^\s,，、]+", word)
    if len(parts) > 1 and set(map(fold, parts)) <= set(map(fold, names)):
        return f"if several are allowed here, write a list: [{listed(parts)}]"
    guess = suggest(word, names)
    return f"expected one of: {listed(names)}" if guess is None else f"did you mean `{guess}`?"


def listed(names: list[str]) -> str:
    """The names with commas between, cut short if there are many."""
    rest = len(names) - MOST_LISTED
    return ", ".join(names[:MOST_LISTED]) + (f" and {rest} more" if rest > 0 else "")


def _allowance(length: int) -> int:
    return 0 if length < 2 else max(1, length // 3)


def _within(a: str, b: str, edits: int) -> bool:
    """Whether so many insertions, deletions, replacements or swaps turn `a` into `b`."""
    if edits == 0 or abs(len(a) - len(b)) > edits:
        return a == b
    shorter = min(len(a), len(b))
    same = 0
    while same < shorter and a[same] == b[same]:
        same += 1
    if same == shorter:
        return True
    a, b, edits = a[same:], b[same:], edits - 1
    return (
        _within(a[1:], b[1:], edits)
        or _within(a[1:], b, edits)
        or _within(a, b[1:], edits)
        or (a[:2] == b[1::-1] and _within(a[2:], b[2:], edits))
    )


ID_JOINER = ","


def joined_ids(ids: Iterable[str]) -> str:
    """Several ids as one value; empty for none."""
    return ID_JOINER.join(dict.fromkeys(part for id_ in ids for part in parts_of(id_)))


def parts_of(joined: str | None) -> tuple[str, ...]:
    return tuple(joined.split(ID_JOINER)) if joined else ()
