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
        self._extra = 0

    def keep(self, key: K, value: V, hexes: int = 0) -> V:
        """A value that holds many `hexes` counts as several."""
        if self.enabled:
            if len(self) + self._extra >= self.limit:
                self.clear()
                self._extra = 0
            self._extra += hexes // 50
            self[key] = value
        return value
