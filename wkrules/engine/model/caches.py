"""Bounded caches. A key must hold everything that its answer read."""

from typing import ClassVar, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Cache(dict[K, V]):
    enabled: ClassVar[bool] = True
    """Tests turn this off, and expect the same games."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit

    def keep(self, key: K, value: V) -> V:
        if self.enabled:
            if len(self) >= self.limit:
                self.clear()
            self[key] = value
        return value
