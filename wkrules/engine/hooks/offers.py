"""One choice as it stands for one player: which picks may come next, and how they can end."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, combinations, islice
from typing import Any, NamedTuple

from wkrules.effects import Choice

NO_MORE = "none"
"""Declines an optional choice, or ends the picks of a choice of several."""
MOST_SETS = 64
"""A choice of several is searched through only if it can be made in so few ways."""
_MOST_NUMBERS = 6

Picks = tuple[str, ...]


class Offer(NamedTuple):
    choice: Choice
    values: dict[str, Any]
    """By word."""
    least: int = 1
    most: int = 1
    copies: Mapping[str, Sequence[Any]] = {}
    """All the values of a word, where it may be picked once for each."""

    def _left(self, picks: Picks) -> list[str]:
        if not self.copies:
            return [word for word in self.values if word not in picks]
        return [w for w, copies in self.copies.items() for _ in copies[picks.count(w) :]]

    def may_stop(self, picks: Picks) -> bool:
        if not picks and self.choice.is_optional:
            return True
        return self.least <= len(picks) <= self.most

    def is_closed(self, picks: Picks) -> bool:
        """Whether the order's next word belongs to the next choice."""
        if picks and picks[-1] == NO_MORE and NO_MORE not in self.values:
            return True
        return len(picks) >= max(self.least, self.most, 1)

    def next_words(self, picks: Picks) -> list[str]:
        words = [*dict.fromkeys(self._left(picks))] if self.least <= self.most > 0 else []
        return [*words, NO_MORE] if self.may_stop(picks) else words

    def value(self, picks: Picks) -> Any:
        """Several are in the order offered, so that each set of picks need be listed only once."""
        if not self.choice.is_several:
            return self.values.get(picks[0])
        if self.copies:
            return tuple(v for w, copies in self.copies.items() for v in copies[: picks.count(w)])
        return tuple(value for word, value in self.values.items() if word in picks)

    def completions(self, picks: Picks) -> Iterator[Picks]:
        """Ways to close the choice, the fewest picks first."""
        if self.is_closed(picks):
            yield picks
            return
        if self.may_stop(picks):
            yield (*picks, NO_MORE)
        left = self._left(picks)
        sizes = range(max(self.least - len(picks), 1), self.most - len(picks) + 1)
        for more in _some_sets(left, sizes) if self.choice.is_several else zip(left):
            whole = (*picks, *more)
            yield whole if self.is_closed(whole) else (*whole, NO_MORE)


def number_range(words: Sequence[str]) -> range | None:
    """The numbers that the words are, if they run unbroken and are too many to list."""
    if len(words) <= _MOST_NUMBERS or not re.fullmatch(r"-?[0-9]+", words[0]):
        return None
    numbers = range(int(words[0]), int(words[0]) + len(words))
    return numbers if list(words) == list(map(str, numbers)) else None


def _some_sets(words: list[str], sizes: range) -> Iterator[Picks]:
    """All, if they are few. Or else the first, and a smallest and a largest with each word."""
    every = chain.from_iterable(combinations(words, size) for size in sizes)
    first = list(islice(every, MOST_SETS + 1))
    yield from dict.fromkeys(first)
    if len(first) > MOST_SETS:
        seen, ring = set(map(frozenset, first)), words * 2
        for size in (sizes[0], sizes[-1]):
            for start in range(len(words)):
                if (run := frozenset(ring[start : start + size])) not in seen:
                    seen.add(run)
                    yield tuple(ring[start : start + size])
