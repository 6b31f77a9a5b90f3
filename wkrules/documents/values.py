"""Strings, mappings and lists that remember where they were written."""

from typing import TYPE_CHECKING, Any, Self

from wkrules.documents.offsets import ScalarSpan
from wkrules.documents.places import Place


class Text(str):
    """A string with a place. It compares and hashes as the plain string."""

    place: Place
    _origin: ScalarSpan | None

    def __new__(cls, value: str, place: Place, origin: ScalarSpan | None = None) -> Self:
        text = super().__new__(cls, value)
        text.place = place
        text._origin = origin
        return text

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, (str(self), self.place, self._origin)

    def place_at(self, offset: int, end: int | None = None) -> Place:
        """Where `self[offset:end]` is in the file; with no end, the point at `offset`."""
        if self._origin is not None:
            return self._origin.place_at(offset, end)
        stop = None if end is None else self._line_and_column(end)
        return Place(self.place.source, *self._line_and_column(offset), stop)

    def _line_and_column(self, offset: int) -> tuple[int, int]:
        """Text made by hand is taken to stand at its place exactly as it is."""
        offset = max(0, min(offset, len(self)))
        lines = self.count("\n", 0, offset)
        column = offset - self.rfind("\n", 0, offset) if lines else self.place.column + offset
        return self.place.line + lines, column

    def retyped(self, value: str) -> "Text":
        """Other characters in the same positions."""
        return Text(value, self.place, self._origin)

    def blanked(self, start: int, end: int) -> "Text":
        """A copy with `self[start:end]` turned to spaces and every position kept."""
        span = self[start:end]
        # Without an origin, the line ends are all there is to count lines by.
        lines = [span] if self._origin else span.split("\n")
        blank = "\n".join(" " * len(line) for line in lines)
        return Text(self[:start] + blank + self[start + len(span) :], self.place, self._origin)


class Table(dict[Text, Any]):
    """A mapping with places. `dropped` holds the keys removed for mistakes already reported."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.dropped: list[Text] = []
        self._places: dict[str, tuple[Place, Place]] = {}

    if TYPE_CHECKING:
        # Keys come out as Text, but any string can look one up.
        def __getitem__(self, key: str) -> Any: ...
        def get(self, key: str, default: Any = None) -> Any: ...

    def put(self, key: Text, value: Any, place: Place) -> None:
        """Set `key` to a value written at `place`."""
        self[key] = value
        self._places[key] = (key.place, place)

    def copy(self) -> "Table":
        copy = Table(self.place)
        copy.update(self)
        copy.dropped, copy._places = self.dropped.copy(), self._places.copy()
        return copy

    def place_of(self, key: str) -> Place:
        """The place of the key's value, or of the table if it has no such key."""
        return self._places[key][1] if key in self._places else self.place

    def key_place(self, key: str) -> Place:
        """The place of the key itself, or of the table if it has no such key."""
        return self._places[key][0] if key in self._places else self.place


class Items(list[Any]):
    """A list with places."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self._places: list[Place] = []

    def add(self, value: Any, place: Place) -> None:
        """Append a value written at `place`."""
        self.append(value)
        self._places.append(place)

    def place_of(self, index: int) -> Place:
        """The place of an entry, or of the list if it has no such entry."""
        count = len(self._places)
        return self._places[index] if -count <= index < count else self.place
