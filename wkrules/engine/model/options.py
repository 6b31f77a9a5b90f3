"""An order on offer, with what it would cost and what a player should know first."""

from typing import NamedTuple

from wkrules.engine.model.orders import Order
from wkrules.messages import Message


class HexsideUse(NamedTuple):
    """How many of a player's blocks have attacked `hex` from `origin` this turn."""

    origin: str
    hex: str
    used: int
    limit: int


class Option(NamedTuple):
    """A legal order; or, if it has a `choice`, the beginning of one."""

    order: Order
    name: str = ""
    """Of the spell or action."""
    text: str = ""
    gold: int = 0
    steps: int = 0
    """Paid by the block, or by its artifact."""
    dice: int = 0
    needs: int | None = None
    """The highest die that hits, or the lowest that dispels."""
    crossing: HexsideUse | None = None
    """For an attack."""
    warnings: tuple[Message, ...] = ()
    choice: str | None = None
    """The name of what must be picked next."""
    choice_type: str | None = None
    """Its type in the effect language, such as `hex` or `block`."""
    targets: tuple[str, ...] = ()
    """The words that may be picked for it. Each leads on to a legal order."""
    later: tuple[str, ...] = ()
    """The names of the choices that come after it."""
    picks: range | None = None
    """For a choice of several, how many it takes. The target `none` ends it short of the most."""
    picked: tuple[str, ...] = ()
    """The words picked for it so far."""
