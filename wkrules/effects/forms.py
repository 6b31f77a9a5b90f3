"""What effects compile to. A saved game refers to these by `name`, never by closure."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from wkrules.documents import Place
from wkrules.effects.compounds import taken_apart
from wkrules.effects.scope import Reads, answer_name, own_key
from wkrules.effects.types import Type, set_of
from wkrules.effects.vocabulary import Run

IN_SECRET = "!secret"
"""Bound in a body that sets a secret variable, which its dice could give away."""


class Reach(Enum):
    """Whose questions, orders and events a declaration answers."""

    OWN = "own"
    NEARBY = "nearby"
    ANYWHERE = "anywhere"


@dataclass(frozen=True, eq=False)
class Choice:
    key: str
    """Where the chosen value is bound."""
    name: str
    type: Type
    """Of each pick."""
    options: Run
    is_optional: bool = False
    least: Run | None = None
    most: Run | None = None

    @property
    def is_several(self) -> bool:
        return self.least is not None or self.most is not None

    @property
    def sealed_key(self) -> str:
        """Where every player's answer is bound, for the body of a sealed trigger."""
        return own_key(answer_name(self.name))

    @property
    def value_type(self) -> Type:
        return set_of(self.type) if self.is_several else self.type

    def __post_init__(self) -> None:
        if self.type.compound and not self.type.has_copies:  # An order names one thing at a time.
            whole = self.options
            vars(self)["options"] = lambda host, names: taken_apart(whole(host, names))


@dataclass(frozen=True, eq=False)
class Moment:
    """An event at which an action may be taken."""

    event: str
    condition: Run | None
    given: Mapping[str, Type]


@dataclass(frozen=True, eq=False)
class Body:
    name: str
    place: Place
    run: Run
    objections: tuple[Run, ...] = ()
    reads: Reads = field(default_factory=Reads)


@dataclass(frozen=True, eq=False)
class Declaration:
    name: str
    hook: str
    """`firepower`, `forbid move`, `prefer move` or `on hit`."""
    place: Place
    reach: Reach
    condition: Run | None
    reads: Reads


@dataclass(frozen=True, eq=False)
class Modifier(Declaration):
    stage: int
    """Settings come first, then sums, then products, then bounds."""
    combine: Callable[[Any, Any], Any]
    amount: Run
    is_fixed_sum: bool = False
    """It always adds the same number, and for its holder alone."""
    how: str = "="
    """`=`, `+=`, `-=`, `*=`, `least` or `most`."""
    is_of_a_set: bool = False

    def is_swayed_by_order(self, other: "Modifier") -> bool:
        """Whether it can matter which of the two is heard first. A set keeps its items in order."""
        hows = {self.how, other.how}
        return self.stage == other.stage and (
            self.is_of_a_set or hows in ({"="}, {"least", "most"})
        )


@dataclass(frozen=True, eq=False)
class Restriction(Declaration):
    rule: str
    reason: Run
    bars_longer_paths: bool = True
    """If it holds of a `path`, it holds of any with those hexes and more."""
    bars_shorter_paths: bool = False
    """If it holds of a `path`, it holds of any with only some of those hexes."""


@dataclass(frozen=True, eq=False)
class Preference(Declaration):
    score: Run


@dataclass(frozen=True, eq=False)
class Trigger(Declaration):
    once: bool
    choices: tuple[Choice, ...]
    chooser: Run | None
    question: Run | None
    effect: Body
    is_sealed: bool = False
    """`chooser` gives several players, who answer at once."""

    @property
    def hears_a_pack(self) -> bool:
        """Whether its event is one that a pack names."""
        return "." in self.hook
