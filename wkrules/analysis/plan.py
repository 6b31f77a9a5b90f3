"""Which games a simulation plays: the seed and the seating of each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import blake2s
from typing import NamedTuple

from wkrules.analysis.intervals import Precision
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.origin import Origin


class Seating(NamedTuple):
    origin: Origin
    bots: dict[str, str]
    """By seat."""


class Fixture(NamedTuple):
    """One game to play."""

    number: int
    """From 1. The games of a comparison, or of a sweep, share it."""
    arm: int
    """1 with the pack that is being compared, or the place of a sweep's value; else 0."""
    seating: int
    seed: int


@dataclass(frozen=True)
class Plan:
    arms: tuple[tuple[Seating, ...], ...]
    """The seatings; and the same again with a compared pack, or with each value of a sweep."""
    games: int
    """In each arm. A multiple of its seatings, so that each gets the same seeds."""
    seed: int
    max_turns: int | None = None
    until: Precision | None = None
    """With this, `games` is only a cap."""
    keeps_wins: bool = False
    """Whether a game that is won brings back its orders."""

    @property
    def total(self) -> int:
        return self.games * len(self.arms)

    def fixtures(self) -> Iterator[Fixture]:
        for at in range(self.games):
            deal, seating = divmod(at, len(self.arms[0]))
            if self.until:  # Stopping early is valid only for games that are independent.
                deal = at
            # Hashed, so that runs with nearby seeds share no game. A spreadsheet keeps 15 digits.
            seed = int.from_bytes(blake2s(f"{self.seed} {deal}".encode(), digest_size=6).digest())
            for arm in range(len(self.arms)):
                yield Fixture(at + 1, arm, seating, seed)

    def carrying(self, loads: Mapping[Origin, LoadedScenario]) -> "Plan":
        """The same, for workers: each origin has a copy of the files that it loaded."""
        arms = tuple(
            tuple(Seating(origin.carrying(loads[origin]), bots) for origin, bots in arm)
            for arm in self.arms
        )
        return replace(self, arms=arms)

    def seating(self, fixture: Fixture) -> Seating:
        return self.arms[fixture.arm][fixture.seating]


def rotations(
    origin: Origin, loaded: LoadedScenario, bots: Mapping[str, str], *, same_seeds: bool = True
) -> tuple[tuple[Seating, ...], str]:
    """A seating for each move round the table that makes a difference, and what moves, in words.

    `loaded` is what `origin` loads.
    """
    seats = list(bots)
    armies = [loaded.config.seats[seat].armies for seat in seats]
    fixed = [seat for seat in seats if loaded.lists_forces(seat)]
    found: list[Seating] = []
    for shift in range(len(seats)):
        former = [(at - shift) % len(seats) for at in range(len(seats))]
        moved, turned = origin, [armies[at] for at in former]
        if not fixed and turned != armies:
            moved = replace(origin, armies=(*origin.armies, *zip(seats, turned, strict=True)))
        seating = Seating(moved, {s: bots[seats[at]] for s, at in zip(seats, former, strict=True)})
        if seating not in found:
            found.append(seating)
    moving = ["armies"] * (not fixed and len(set(armies)) > 1)
    moving += ["bots"] * (len(set(bots.values())) > 1)
    seeds = "the same seeds" if same_seeds else "seeds of its own"
    words = f"The {' and '.join(moving)} move round the seats, and each seating gets {seeds}."
    if not moving:
        words = "There is nothing to swap, so every game has the same seating."
    elif len(moving) > 1:
        words += " Each bot keeps its army, so their figures cannot be told apart."
    if fixed:
        words += (
            f" The file lists the forces of {', '.join(fixed)}, so armies stay in their seats,"
            " and a seat's figure includes its army's strength."
        )
    return tuple(found), words
