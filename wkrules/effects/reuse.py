"""Keeps compiled effects from one load to the next.

A scenario can change what an effect's names mean. So each result is kept with all that the
glossary was asked for it, and is used again only where the glossary gives the same answers.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from wkrules.documents import Problem
from wkrules.effects.forms import Body, Declaration
from wkrules.effects.scope import Glossary
from wkrules.effects.vocabulary import Run


class Lookups:
    """Stands in for a glossary, and notes each question with its answer."""

    def __init__(self, glossary: Glossary) -> None:
        self._glossary: Glossary | None = glossary
        self._answers: dict[tuple[str, tuple[Any, ...]], Any] = {}
        self._used: dict[int, None] = {}

    def __getattr__(self, method: str) -> Callable[..., Any]:
        def ask(*given: Any) -> Any:
            answer = self._answers[method, given] = getattr(self._glossary, method)(*given)
            return answer

        return ask

    def used(self, meaning: Any) -> None:
        assert self._glossary is not None
        self._used[id(meaning)] = None
        self._glossary.used(meaning)

    def close(self) -> bool:
        """Whether another load could answer alike. A pack's function or event is one load's own."""
        self._glossary = None
        return all(answer is None or isinstance(answer, list) for answer in self._answers.values())

    def repeat(self, glossary: Glossary) -> bool:
        """Whether it gives the same answers. If so, it is told which of them were used."""
        now: dict[int, Any] = {}
        for (method, given), before in self._answers.items():
            answer = getattr(glossary, method)(*given)
            if answer != before:
                return False
            if answer:
                now.update(zip(map(id, before), answer, strict=True))
        for meaning in self._used:
            glossary.used(now[meaning])
        return True


@dataclass(frozen=True)
class Version:
    """A result, and all else that compiling it left in the compiler."""

    lookups: Lookups
    result: Any
    names: int
    """How many of its owner's effect names it took."""
    bodies: Mapping[str, Body]
    granted: Mapping[str, tuple[Declaration, ...]]
    gates: list[Run]
    warnings: list[Problem]


@contextmanager
def unshared() -> Iterator[None]:
    """What is compiled meanwhile is no other load's, so it may be changed."""
    versions_of.cache_clear()
    try:
        yield
    finally:
        versions_of.cache_clear()


@lru_cache(maxsize=2048)
def versions_of(request: Hashable) -> deque[Version]:
    """The last few, for games in which the same text means different things."""
    return deque(maxlen=4)
