"""The values that narration's messages hold, and a message as runs of text to be styled."""

from collections.abc import Iterator
from typing import NamedTuple

from wkrules.documents import fold, printable
from wkrules.messages import Message, Named


class Player(NamedTuple):
    """A player or a side."""

    player: str

    def __str__(self) -> str:
        return self.player


class Score(NamedTuple):
    player: str
    points: int

    def __str__(self) -> str:
        return str(Message("name.score", side=self.player, points=self.points))


class Place(NamedTuple):
    hex: str
    city: str | None = None

    def __str__(self) -> str:
        return str(Message("name.city", city=self.city, hex=self.hex)) if self.city else self.hex


class Piece(NamedTuple):
    """A block or an artifact, as in `archer (Bowman)`, unless its name says as much."""

    name: str
    kind: Named | None = None

    def __str__(self) -> str:
        if not self.kind or fold(self.kind.name) in fold(self.name):
            return self.name
        return str(Message("name.piece", name=self.name, kind=self.kind))

    @property
    def other_kind(self) -> str:
        """For a column beside its name. Empty if it goes by its kind."""
        return self.kind.name if self.kind and not self.name.startswith(self.kind.name) else ""


class Block(NamedTuple):
    player: str | None
    piece: Piece | None
    """None if it is hidden from the reader."""
    brief: bool = False
    """Its name is enough, as it is after a line-up."""

    def __str__(self) -> str:
        if self.piece is None:
            return str(Message("name.hidden", player=self.player))
        if self.brief:
            return self.piece.name
        if not self.player:
            return str(self.piece)
        return str(Message("name.owned", player=self.player, piece=self.piece))


class Die(NamedTuple):
    face: int
    hit: bool = False

    def __str__(self) -> str:
        return f"[{self.face}]" if self.hit else str(self.face)


class Dice(tuple[Die, ...]):
    def __str__(self) -> str:
        return " ".join(map(str, self))


class Span(NamedTuple):
    text: str
    bold: bool = False
    player: str | None = None
    """Whose colour it takes."""
    dice: Dice | None = None


def spans(said: object) -> Iterator[Span]:
    """A message, or one value. Only a sentence's own stars mean bold, and never an author's."""
    bold = False
    for name, value in said.parts() if isinstance(said, Message) else [("value", said)]:
        if name is None:
            for at, words in enumerate(str(value).split("*")):
                bold ^= at > 0
                if words:
                    yield Span(words, bold)
        else:
            player = value.player if isinstance(value, Player | Score | Block) else None
            dice = value if isinstance(value, Dice) else None
            yield Span(printable(str(value)), bold, player, dice)
