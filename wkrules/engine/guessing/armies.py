"""Making up the blocks that a player cannot see, to fit what they know and remember."""

from collections.abc import Iterable, Sequence
from math import fsum
from random import Random
from typing import TypeVar

from wkrules.engine.guessing.memory import Sighting
from wkrules.engine.hooks.modifiers import about
from wkrules.engine.model.state import DISBANDED, ELIMINATED, ON_MAP, RESERVE, WAITING, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces.placing import new_name
from wkrules.engine.rules.build import buying

T = TypeVar("T")
Slot = tuple[str, bool, str]
"""What all know of a hidden block: its hex, whether it just arrived, and its way into battle."""


def invent_armies(
    world: World, player: str, slots: dict[str, list[Slot]], seen: Sequence[Sighting], rng: Random
) -> None:
    """Fills each other player's slots. The blocks are not yet indexed by hex."""
    state, opening = world.state, world.config.opening
    listed = (*opening.blocks.values(), *opening.off_map.values())
    missing = [b for b in listed if b.name not in state.blocks and b.name not in state.off_map]
    for at, block in enumerate(missing):
        if block.owner == player:  # They began with it and cannot see it, so it has changed hands.
            owners = [owner for owner, own in slots.items() for _ in own]
            owners = owners or [seat for seat in slots if seat not in world.allies[player]]
            missing[at] = block._replace(owner=rng.choice(owners))
    for owner, own in slots.items():
        army = _Army(world, owner, [block for block in listed if block.owner == owner], own, rng)
        army.invent([b for b in missing if b.owner == owner], [s for s in seen if s.owner == owner])


class _Army:
    """`listed` are the owner's blocks that the scenario names."""

    def __init__(
        self, world: World, owner: str, listed: list[Block], slots: list[Slot], rng: Random
    ) -> None:
        self.world, self.state, self.units = world, world.state, world.rules.units
        self.owner, self.listed, self.rng = owner, listed, rng
        self.offers = buying.known_offers(world)
        self.pool = self._shuffled(self._pool())
        self.slots = self._shuffled(sorted(slots))
        """Those still to be filled."""
        self.filled: dict[str, Slot] = {}
        """By the name of the block, the surest first."""

    def invent(self, missing: list[Block], seen: list[Sighting]) -> None:
        """`missing` are blocks that the scenario names, and that are not to be seen."""
        named = {block.name: block for block in self._shuffled(missing)}
        # A block that cannot move is where it began, if anything of its player's is.
        for block in named.values():
            if not self.units[block.unit].move and all(one.name != block.name for one in seen):
                self._put_back(block)
        # The surest have first choice of slots. Names come first, or a new block might take one.
        for sighting in sorted(seen, key=_doubt):
            self._recall(sighting, named)
        for block in named.values():
            self._put_back(block)
        for slot in self.slots:
            self._fill(slot, seen)
        arrived = {name for name, (_, has_arrived, _) in self.filled.items() if has_arrived}
        self.state.this_turn.arrived |= arrived
        self.state.this_turn.moved |= arrived
        self.state.pools[self.owner] = tuple(self.pool)

    def _shuffled(self, things: Iterable[T]) -> list[T]:
        """In a third of the time of `shuffle`."""
        random = self.rng.random
        return sorted(things, key=lambda _: random())

    def _pool(self) -> list[str]:
        """What the owner could still have, before any hidden block is accounted for."""
        world, names = self.world, {block.name for block in self.listed}
        pool = list(world.config.opening.pools[self.owner])
        for block in (*self.state.blocks.values(), *self.state.off_map.values()):
            if block.owner != self.owner or block.conjured or block.status == WAITING:
                continue
            gone = block.status in (ELIMINATED, DISBANDED)
            returned = gone and about(world, "returns_to_pool", True, block)
            if block.name in names and returned:
                pool.append(block.unit)
            elif block.name not in names and not returned and block.unit in pool:
                pool.remove(block.unit)
        return pool

    def _put_back(self, block: Block) -> None:
        """A block that the scenario names takes a slot, unless it is accounted for already."""
        state = self.state
        if block.name in state.blocks or block.name in state.off_map:
            return
        fitting = (slot for slot in self.slots if self._fits(block.unit, slot))
        if not self.units[block.unit].move:
            fitting = (slot for slot in fitting if block.hex in ("", slot[0]))
        block = block._replace(serial=self._serial())
        if slot := next(fitting, None):
            self.slots.remove(slot)
            self._stand(block, slot, None)
        else:
            state.off_map[block.name] = block._replace(steps=0, status=DISBANDED)

    def _recall(self, sighting: Sighting, named: dict[str, Block]) -> None:
        """A remembered block takes a slot in one of the hexes where it may be, if it is in any."""
        state, units, rng = self.state, self.units, self.rng
        _, name, unit, steps, gold, places = sighting
        if name in state.blocks or name in state.off_map or name in state.artifacts:
            return
        open_: dict[str, Slot] = {}
        for slot in self.slots:
            if slot[0] in places and slot[0] not in open_ and (not unit or self._fits(unit, slot)):
                open_[slot[0]] = slot
        if not open_ or rng.random() > fsum(places.values()):
            return
        slot, *others = open_.values()
        if others:
            (slot,) = rng.choices([slot, *others], [places[hex_] for hex_ in open_])
        if not (unit := unit or self._recruit(slot, round(gold))):
            return
        self.slots.remove(slot)
        steps += round(gold / (units[unit].cost or 1))
        if name in named:
            self._stand(named[name]._replace(unit=unit, serial=self._serial()), slot, steps)
        else:
            self._new(name, unit, slot, steps)

    def _recruit(self, slot: Slot, spent: int) -> str | None:
        """It took all that gold, so it is likelier to be a unit that could."""
        cheap = None
        for piece in self.pool:
            unit = self.units.get(piece)
            if unit and unit.cost <= spent and self._fits(piece, slot):
                if unit.cost * unit.steps >= spent:
                    return piece
                cheap = cheap or piece
        return cheap

    def _fill(self, slot: Slot, seen: list[Sighting]) -> None:
        for unit in self.pool:
            if unit in self.units and self._fits(unit, slot):
                return self._new(None, unit, slot, None)
        spare = [unit for unit in self.pool if unit in self.units]
        listed, lodged = [block.unit for block in self.listed], False
        unit = self.rng.choice(spare or listed or [*self.units])
        if self._offer(unit, slot[0]).why_not:
            own = [u for u in self.world.config.opening.pools[self.owner] if u in self.units]
            if room := self._make_room(slot, spare, seen):
                unit, slot = room
            elif fitting := [u for u in own + listed if self._fits(u, slot)]:
                unit = self.rng.choice(fitting)
            else:  # The true block is there by a spell, a grant or a carrier, and so is this one.
                lodged = True
        return self._new(None, unit, slot, None, lodged=lodged)

    def _make_room(
        self, slot: Slot, spare: list[str], seen: list[Sighting]
    ) -> tuple[str, Slot] | None:
        """No spare unit fits the slot, so guessed blocks move up until one fits the slot left."""
        places = {one.name: one.places for one in seen}
        guessed = [self.state.blocks[name] for name in reversed(self.filled)]
        left = [block for block in guessed if self.units[block.unit].move]
        chains: list[tuple[Slot, tuple[tuple[Block, Slot], ...]]] = [(slot, ())]
        for empty, moves in chains:
            for block in [b for b in left if empty[0] in places.get(b.name, (empty[0],))]:
                if self._fits(block.unit, empty):
                    vacated, chain = self.filled[block.name], (*moves, (block, empty))
                    if unit := next((unit for unit in spare if self._fits(unit, vacated)), None):
                        for mover, goal in chain:
                            self._stand(mover._replace(lodged=False), goal, mover.steps)
                        return unit, vacated
                    left.remove(block)
                    chains.append((vacated, chain))
        return None

    def _offer(self, unit: str, hex_: str) -> buying.Offer:
        return self.offers.get((unit, hex_)) or buying.offer(self.world, unit, self.owner, hex_)

    def _fits(self, unit: str, slot: Slot) -> bool:
        hex_, has_arrived, _ = slot
        if not self.units[unit].move and (has_arrived or hex_ not in self.world.board.cities):
            if self.world.config.seats[self.owner].armies:
                return False
        return not self._offer(unit, hex_).why_not

    def _serial(self) -> int:
        return len(self.state.blocks) + len(self.state.off_map)

    def _steps(self, unit: str, hex_: str, steps: int | None) -> int:
        """If they are not known, it is likelier to be strong than weak."""
        most, random = self._offer(unit, hex_).max_steps, self.rng.random
        if steps is None:
            steps = 1 + int(most * max(random(), random(), random()))
        return most if steps > most else steps if steps > 0 else 1

    def _new(
        self, name: str | None, unit: str, slot: Slot, steps: int | None, *, lodged: bool = False
    ) -> None:
        if unit in self.pool:
            self.pool.remove(unit)
        name, hex_ = name or new_name(self.world, self.owner, unit), slot[0]
        block = Block(name, unit, self.owner, hex_, self._steps(unit, hex_, steps), self._serial())
        self.state.blocks[name], self.filled[name] = block, slot
        if lodged or slot[2] or hex_ == self.state.revealed:
            self._stand(block._replace(lodged=lodged), slot, block.steps)

    def _stand(self, block: Block, slot: Slot, steps: int | None) -> None:
        hex_, _, entry = slot
        aside = RESERVE if hex_ == self.state.revealed else None  # Or it would not be hidden.
        steps = self._steps(block.unit, hex_, steps)
        self.state.blocks[block.name] = block._replace(
            hex=hex_, steps=steps, status=ON_MAP, artifact=None, aside=aside, entry=entry or None
        )
        self.filled[block.name] = slot
        self.world.unsettled.add(block.name)


def _doubt(sighting: Sighting) -> float:
    return 2 * (sighting.name is None) - max(sighting.places.values() or (0.0,))
