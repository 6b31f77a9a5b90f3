"""A game's state: plain data that copies cheaply and can be saved at any decision.

Every value in the state's dicts, and in a frame's fields, is immutable: replace it to change it.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from wkrules.engine.model.events import Record

ATTACKER, DEFENDER = "attacker", "defender"
ON_MAP, WAITING, ELIMINATED, DISBANDED = "on map", "waiting", "eliminated", "disbanded"
RESERVE, SHELTER, ABOARD = "reserve", "shelter", "aboard"
REGROUP = -1
"""`State.round` while the winners regroup."""

_new = tuple.__new__
K = TypeVar("K")

Bound = tuple[tuple[str, Any], ...]
"""An effect's bound values."""


class Grant(NamedTuple):
    what: str
    """A trait's id, or the name of a `grant { ... }` effect."""
    bound: Bound
    lasts: str


class Block(NamedTuple):
    name: str
    unit: str
    owner: str
    hex: str
    """Where it is, or last was; empty while it waits to enter."""
    steps: int
    serial: int
    """Its place in "the order listed"."""
    status: str = ON_MAP
    artifact: str | None = None
    wielding: str | None = None
    """The kind of weapon whose rating it has this round."""
    grants: tuple[Grant, ...] = ()
    scouted: tuple[tuple[str, str], ...] = ()
    """Each side that has been shown it, and for how long."""
    conjured: str | None = None
    """How long it lasts, if it came from no pool."""
    lodged: bool = False
    """It keeps a hex where it cannot stand, since only a hexside has changed."""
    aside: str | None = None
    """How it is out of the fight, if it is: RESERVE, SHELTER or ABOARD."""
    carrier: str | None = None
    """The block that it is aboard."""
    entry: str | None = None
    """The hex from which it entered the battle that it is in."""
    claims: tuple[tuple[str, str], ...] = ()
    """While it is converted for a time: its true owner, then each player who has had it since,
    with how long for. The last is its `owner`."""

    @property
    def true_owner(self) -> str:
        return self.claims[0][0] if self.claims else self.owner

    # These two are `_replace` at a fifth of the cost, for the changes that most orders make.

    def standing_at(self, hex_: str) -> Block:
        fields: list[Any] = [*self]
        fields[3], fields[6] = hex_, ON_MAP
        return _new(Block, fields)

    def with_steps(self, steps: int) -> Block:
        return _new(Block, (*self[:4], steps, *self[5:]))


class Artifact(NamedTuple):
    name: str
    kind: str
    owner: str | None
    hex: str | None
    """None once it is destroyed; empty while the block that brings it has yet to come on."""
    steps: int
    carrier: str | None = None
    barred: str | None = None
    """Why it cannot be picked up: `dropped` in this move phase, or `lost` in battle."""


Pile = tuple[str, str]
"""A zone of `piles`, and the deck or player that it belongs to."""


class Mark(NamedTuple):
    """How a card lies."""

    lasts: str | None = None
    """How long it stays on the table; None for only as long as it is at work."""
    face_down: bool = False
    shown: tuple[str, ...] = ()
    """The players who have been shown it where it is."""


class Battle(NamedTuple):
    starter: str
    camps: tuple[tuple[str, str], ...]
    """Each player who has been in it, as attacker or defender."""
    entries: tuple[tuple[str, str], ...] = ()
    """Each hex that a block came in from, with its player, in order."""
    keeper: str | None = None
    """Who keeps the hex, once it is won."""
    swapped: bool = False
    """Whether the camps are the other way round from how they began."""
    partial_hits: tuple[str, ...] = ()
    """A block's name for each hit that has not yet cost it a step."""
    adjourned: bool = False
    """Whether it is left for the next combat phase."""
    called_off: bool = False
    """Whether an alliance has left it with one camp, as it was being fought."""

    def first_camp(self, player: str) -> str | None:
        """The player's camp before any swap, which ways of retreat go by."""
        camp = self.camp(player)
        if camp and self.swapped:
            return DEFENDER if camp == ATTACKER else ATTACKER
        return camp

    def camp(self, player: str) -> str | None:
        for name, camp in self.camps:
            if name == player:
                return camp
        return None


class Outcome(NamedTuple):
    """How a game ended."""

    winner: str | None
    """A player, a team, or allies as `red+blue`. None for a draw or a solitaire defeat."""
    reason: str
    """`victory_points`, `last_turn`, `last_side`, `objective` or `resignation`."""
    draw: bool = False
    objective: str | None = None
    other_objectives: tuple[str, ...] = ()
    """Those that were met at the same moment."""

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"other_objectives": list(self.other_objectives)}


class Occasion(NamedTuple):
    """A moment at which effects could have set a variable that some player cannot see."""

    what: str
    """An event, as in `on move`, or the name of a spell's, action's or card's effect."""
    turn: int
    phase: str
    names: Bound
    audience: tuple[str, ...] | None = None
    """Who knows all about it; None for everyone."""
    showed: bool = False
    """Whether it did something that everyone saw."""
    acting: str | None = None
    """Whose order caused it, behind the screen."""
    variables: tuple[tuple[tuple[str, str | None], Any], ...] = ()
    """The values then of the game's and players' variables that such effects read."""
    places: tuple[tuple[str, str, str, bool], ...] = ()
    """Each block's name, owner and hex, and whether it had moved. Kept only in a small game."""


class Screen(NamedTuple):
    """What everyone knew when a secret, simultaneous phase began."""

    blocks: dict[str, Block]
    off_map: dict[str, Block]
    artifacts: dict[str, Artifact]
    control: dict[str, str | None]
    gold: dict[str, int]
    variables: dict[tuple[str, str | None], Any]
    piles: Mapping[Pile, tuple[str, ...]] = {}
    card_marks: Mapping[str, Mark] = {}


@dataclass
class ThisTurn:
    """What has been done so far in a turn, or in the set-up."""

    moved: frozenset[str] = frozenset()
    """Blocks that have used their move."""
    arrived: frozenset[str] = frozenset()
    """Blocks that came to their hex in any way."""
    casts: frozenset[tuple[str, str]] = frozenset()
    """Each caster, with the phase that it cast in; also each block that acted in a pack's phase."""
    actions: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """By action and subject."""
    attacks: Mapping[tuple[str, tuple[str, str]], int] = field(default_factory=dict)
    """By player and the hexside crossed."""
    retreats: Mapping[tuple[str, int, str, str], int] = field(default_factory=dict)
    """By battle, round, player and the first hex entered."""
    voyages: Mapping[str, int] = field(default_factory=dict)
    """By port, in and out together."""
    port_holders: Mapping[str, str] = field(default_factory=dict)
    """The side that controlled each port as the move phase began."""
    builders: Mapping[str, str] = field(default_factory=dict)
    """The player who controlled each city as the build phase began."""
    wielded: Mapping[str, tuple[str | None, int]] = field(default_factory=dict)
    """The battle and round in which each weapon was last wielded."""
    gold_spent: Mapping[str, int] = field(default_factory=dict)
    """Of each player's budget."""
    budgeted: frozenset[str] = frozenset()
    """The players whose only budget is one that an effect gave."""
    secret_changes: frozenset[tuple[str, Any, str]] = frozenset()
    """What was changed behind the screen: a table of the state, its key, and by whom."""

    def copy(self) -> ThisTurn:
        twin = ThisTurn.__new__(ThisTurn)
        twin.__dict__ = self.__dict__.copy()
        return twin


def added(counts: Mapping[K, int], key: K, amount: int = 1) -> dict[K, int]:
    """A new table, since copies of a state share the old one."""
    return {**counts, key: counts.get(key, 0) + amount}


@dataclass
class State:
    seed: int
    rolls: int = 0
    """How far the seeded stream of dice has run."""
    next_dice: tuple[int, ...] = ()
    planned_first: str | None = None
    planned_initiative: tuple[tuple[str, tuple[int, ...]], ...] | None = None

    turn: int = 0
    phase: str = "setup"
    order: tuple[str, ...] = ()
    """The players still in the game, in turn order as far as everyone knows it."""
    unrevealed: tuple[str, ...] = ()
    """Those whose places are still secret, in their true order. `order` has them as seated."""
    sides: tuple[tuple[str, str], ...] = ()
    """Each player with their side, if those are no longer the scenario's."""
    active: str | None = None
    """Whose part of the turn it is, where the sequence has one for each player."""
    within: tuple[str, ...] = ()
    """The phases that hold the present one."""
    battle: str | None = None
    round: int = 0
    revealed: str | None = None
    """The hex whose blocks everyone can see."""
    outcome: Outcome | None = None

    blocks: dict[str, Block] = field(default_factory=dict)
    off_map: dict[str, Block] = field(default_factory=dict)
    at: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Each occupied hex's blocks, in the order listed."""
    occupants: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Each occupied hex's players, the one there longest first."""
    aura_blocks: tuple[str, ...] = ()
    """Blocks with `nearby` or `anywhere` effects."""
    artifacts: dict[str, Artifact] = field(default_factory=dict)
    pools: dict[str, tuple[str, ...]] = field(default_factory=dict)
    control: dict[str, str | None] = field(default_factory=dict)
    gold: dict[str, int] = field(default_factory=dict)
    battles: dict[str, Battle] = field(default_factory=dict)
    changes: tuple[tuple[str, Any, Any, str], ...] = ()
    """Changes to the map: what, where, to what, and for how long."""
    variables: dict[tuple[str, str | None], Any] = field(default_factory=dict)
    fired: tuple[tuple[str, str | None], ...] = ()
    """Each `once` trigger that is spent, with its holder."""
    occasions: tuple[Occasion, ...] = ()
    this_turn: ThisTurn = field(default_factory=ThisTurn)

    # Copies of a state share these three, so each is replaced whole.
    piles: dict[Pile, tuple[str, ...]] = field(default_factory=dict)
    """Every card is in one."""
    card_marks: dict[str, Mark] = field(default_factory=dict)
    stacked: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By deck, the kinds of card that a script has come next."""

    screen: Screen | None = None
    acting: str | None = None
    """Whose order is resolving behind the screen."""
    pledges: tuple[tuple[str | None, tuple[str, ...], str | None], ...] = ()
    """Changes of side that wait for the screen to come down: by whose order, who, and to whom."""
    held: tuple[Record, ...] = ()
    """Events that others are told of when the screen comes down."""

    stack: list[Any] = field(default_factory=list)
    """The `Frame`s under way, the innermost last."""
    waiting: tuple[str, ...] = ()
    """The players that the top frame is asking."""

    def copy(self) -> State:
        twin = State.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        twin.blocks = self.blocks.copy()
        twin.off_map = self.off_map.copy()
        twin.at = self.at.copy()
        twin.occupants = self.occupants.copy()
        twin.artifacts = self.artifacts.copy()
        twin.pools = self.pools.copy()
        twin.control = self.control.copy()
        twin.gold = self.gold.copy()
        twin.battles = self.battles.copy()
        twin.variables = self.variables.copy()
        twin.this_turn = self.this_turn.copy()
        twin.stack = [frame.copy() for frame in self.stack]
        return twin
