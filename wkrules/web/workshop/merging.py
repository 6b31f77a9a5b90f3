"""Laying what an author has typed over a text that has changed meanwhile."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple


class _Edit(NamedTuple):
    start: int
    end: int
    words: str


def merged(base: str, typed: str, current: str) -> str:
    """All that either side put in stays, and all that either took out goes."""
    if current in (base, typed):
        return typed
    parts, at = [], 0
    edits = dict.fromkeys([*_edits(base, typed), *_edits(base, current)])
    for start, end, words in sorted(edits, key=lambda edit: edit.start):
        parts += [base[at:start], words]
        at = max(at, end)
    return "".join(parts) + base[at:]


def moved(offset: int, old: str, new: str) -> int:
    """Where a place in the old text is in the new. One that was replaced goes to the end."""
    shift = 0
    for start, end, words in _edits(old, new):
        if start >= offset:
            break
        shift += len(words) - (min(end, offset) - start)
    return offset + shift


def _edits(old: str, new: str) -> Iterator[_Edit]:
    """In order. Lines are matched first, and then each edit is cut down to what differs."""
    if old == new:
        return
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    starts = [0, *accumulate(map(len, before))]
    for kind, a, b, c, d in SequenceMatcher(None, before, after).get_opcodes():
        if kind != "equal":
            yield from _within("".join(before[a:b]), "".join(after[c:d]), starts[a])


def _shared(old: str, new: str) -> int:
    """How many characters they both begin with."""
    most = min(len(old), len(new))
    return next((at for at in range(most) if old[at] != new[at]), most)


def _within(old: str, new: str, start: int) -> Iterator[_Edit]:
    head = _shared(old, new)
    tail = _shared(old[head:][::-1], new[head:][::-1])
    old, new, start = old[head : len(old) - tail], new[head : len(new) - tail], start + head
    for kind, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            yield _Edit(start + a, start + b, new[c:d])
