"""Content as the engine sees it: resolved, compiled and immutable.

An `id` is bare unless another pack uses it for the same kind of thing; then it is `pack.id`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wkrules.board import Board
from wkrules.content.kinds import ARTIFACT, BLOCK
from wkrules.documents import Place, Text
from wkrules.effects import Body, Choice, Constant, Declaration, Moment, Run, Trigger, Type
from wkrules.effects.vocabulary import Function

FULL_STRENGTH = 4
"""A block has four edges."""
TURN = "turn"
"""The phase that holds all the others."""
STANDARD_TURN = ("initiative", "start", "move", "combat", "build", "end")
"""The phases that the engine plays, in their order where no pack gives one."""
_LETTERS = "ABCD"


class Rating(NamedTuple):
    """A combat rating such as `A+1`."""

    letter: str
    plus: bool
    firepower: int

    @classmethod
    def parse(cls, text: str) -> "Rating":
        return cls(text[0].upper(), "+" in text, int(text[1:].replace("+", "")))

    @classmethod
    def of_rank(cls, rank: int, firepower: int) -> "Rating":
        return cls(_LETTERS[(rank - 1) // 2], rank % 2 == 1, firepower)

    @property
    def rank(self) -> int:
        """1 for A+, 2 for A, and so on to 8 for D."""
        return 2 * _LETTERS.index(self.letter) + 2 - self.plus

    def __str__(self) -> str:
        return f"{self.letter}{'+' * self.plus}{self.firepower}"


class Written(NamedTuple):
    """What an entry's name and text were made from, so that they can be made in any language."""

    name: Text
    text: Text | None
    figures: Mapping[str, Constant]


@dataclass(frozen=True, eq=False)
class Content:
    id: str
    name: str
    text: str
    place: Place
    written: Written | None = field(default=None, kw_only=True, repr=False)


class Figure(NamedTuple):
    """One that a pattern takes."""

    name: str
    type: Type
    default: Any
    is_needed: bool
    """It has no default."""
    minimum: int | None
    maximum: int | None
    text: str


@dataclass(frozen=True, eq=False)
class Pattern(Content):
    """What spells or traits are made from. Its `id` is in full, and its `text` is the example's."""

    kind: str
    summary: str
    figures: tuple[Figure, ...]
    needs_one_of: tuple[str, ...]
    example: Mapping[str, Any]
    """The fewest figures that will do. `UNIT` stands for a unit, and so on."""
    level: int | None
    phases: tuple[str, ...]
    """With `level`, what a spell has unless it says."""


@dataclass(frozen=True, eq=False)
class Ability(Content):
    """What a spell and an action have in common."""

    phases: tuple[str, ...]
    when: Run | None
    choices: tuple[Choice, ...]
    effect: Body


@dataclass(frozen=True, eq=False)
class Spell(Ability):
    level: int

    @property
    def phase(self) -> str:
        """In words: `move`, or `move or combat`."""
        return " or ".join(self.phases)


@dataclass(frozen=True, eq=False)
class Action(Ability):
    """An order that a pack adds. Its id is its verb."""

    subject: Type
    rule: str
    uses_turn: bool
    limit: int | None
    """Times a turn for each subject."""
    limit_per_phase: bool = False
    is_told: bool = True
    """False if its effect tells players all that there is to tell."""
    at_any_decision: bool = False
    moments: tuple[Moment, ...] = ()
    """The events at which the game pauses for it."""

    @property
    def is_out_of_turn(self) -> bool:
        return self.at_any_decision or bool(self.moments)

    def fits(self, phase: str) -> bool:
        """One that is out of turn need name no phase."""
        return phase in self.phases or not self.phases


@dataclass(frozen=True, eq=False)
class Holder(Content):
    """Anything that has effects and actions. A special rule is nothing more."""

    effects: tuple[Declaration, ...]
    actions: Mapping[str, Action]


@dataclass(frozen=True, eq=False)
class Feature(Holder):
    """A hexside or a site."""

    symbol: str
    colour: str
    look: str


@dataclass(frozen=True, eq=False)
class Terrain(Feature):
    limit: int
    stacking: int
    allows_port: bool
    counts_as: tuple[str, ...] = ()
    """Every other terrain that it is too, directly or not."""
    lenders: tuple[str, ...] = ()
    """Those of them whose effects and actions it takes over."""


@dataclass(frozen=True, eq=False)
class Trait(Holder):
    includes: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Piece(Holder):
    """What a pool holds."""

    steps: int
    cost: int
    spells: tuple[str, ...]
    traits: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Unit(Piece):
    rating: Rating
    move: int
    colour: str


@dataclass(frozen=True, eq=False)
class ArtifactKind(Piece):
    kind: str
    rating: Rating | None
    captured: bool


@dataclass(frozen=True, eq=False)
class Card(Holder):
    """A kind of card. Its effects hold while a copy lies face up on the table."""

    figures: Mapping[str, int]
    suit: str | None
    colour: str
    phases: tuple[str, ...]
    """Those in which it may be played from hand."""
    played: Trigger
    lasts: Run | None
    """How long it stays on the table once played."""


@dataclass(frozen=True, eq=False)
class Deck(Content):
    cards: tuple[str, ...]
    """Each copy, as listed."""
    is_shuffled: bool
    reshuffles: bool
    hides_discards: bool


@dataclass(frozen=True, eq=False)
class Army(Content):
    colour: str
    blocks: tuple[str, ...]
    """One id for each block, without those of sets."""


@dataclass(frozen=True, eq=False)
class BlockSet(Content):
    """A Heroes & Treasures set."""

    blocks: Mapping[str, tuple[str, ...]]
    """By army."""


class Lot(NamedTuple):
    """A bag of blocks, and how many to take from it."""

    draw: int
    blocks: tuple[str, ...]
    """One id for each block."""
    place: Place


@dataclass(frozen=True, eq=False)
class Booster(Content):
    """What a new set is drawn from."""

    armies: Mapping[str, Lot]
    shared: Mapping[str, Lot]
    """By name. What is drawn from these is dealt among the armies."""


@dataclass(frozen=True, eq=False)
class Tile(Content):
    board: Board


@dataclass(frozen=True, eq=False)
class Cycle(Content):
    """Something that comes round a turn at a time."""

    phases: tuple[str, ...]

    def on_turn(self, turn: int) -> str:
        return self.phases[(max(turn, 1) - 1) % len(self.phases)]


@dataclass(frozen=True, eq=False)
class Phase(Content):
    """A part of the turn: one of the engine's, one that a pack adds, or a sequence of others."""

    sequence: tuple[str, ...] = ()
    played: str = ""
    """For one that a pack adds: `in_turn`, `at_once` or `by_nobody`."""
    for_each_player: bool = False
    when: Run | None = None
    times: Run | None = None
    until: Run | None = None
    wording: Mapping[str, str] = field(default_factory=dict)
    """Those three as written, for the briefing."""

    @property
    def is_played_once(self) -> bool:
        """Each time that it comes up, if it is due."""
        return not (self.for_each_player or self.times or self.until)

    @property
    def asks_players(self) -> bool:
        return self.id in ("move", "build") or self.played in ("in_turn", "at_once")


@dataclass(frozen=True, eq=False)
class Counter(Content):
    """A declared variable."""

    type: Type
    per: Type | None
    start: Any
    hidden: bool
    quiet: bool = False
    """Its changes are not told."""

    @property
    def names_pieces(self) -> bool:
        """Its value could name something hidden, so players are never shown it."""
        return (self.type.item or self.type) in (BLOCK, ARTIFACT)


@dataclass(frozen=True, eq=False)
class NamedFunction(Content):
    function: Function | None
    """None only in a ruleset that has mistakes."""


@dataclass(frozen=True, eq=False)
class Objective(Content):
    wins: bool
    condition: Run
    lean: Run
    """From -1 to 1: how far the condition is from holding, or from failing."""
    check: str
    """`at_once`, `turn_end` or `game_end`."""
    sides: tuple[Text, ...]
    """The players or teams that it is for, as written; empty for all."""
