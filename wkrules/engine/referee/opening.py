"""Setting up a position, piece by piece."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Self

from wkrules.board import Board
from wkrules.content import Ruleset
from wkrules.engine.blame import with_cause
from wkrules.engine.hooks.modifiers import about
from wkrules.engine.model import piles
from wkrules.engine.model.config import Arrival, GameConfig, Seat
from wkrules.engine.model.state import ELIMINATED, WAITING, Artifact, Block, Grant, State, added
from wkrules.engine.pieces import placing, terrain
from wkrules.engine.pieces.control import rightful_controller
from wkrules.engine.pieces.screen import reindex
from wkrules.engine.referee.scripted import ScriptedGame
from wkrules.engine.rules import setup, stacking
from wkrules.engine.rules.turn import TurnLoop, first_stage
from wkrules.engine.vocabulary.runtime import EffectRuntime
from wkrules.messages import Message


class Opening(ScriptedGame):
    """What is put here is its `config`'s opening position. No trigger hears of it."""

    @classmethod
    def empty(
        cls,
        rules: Ruleset,
        board: Board,
        seats: Sequence[Seat],
        turn: int = 0,
        phase: str = "setup",
    ) -> Self:
        """Each player's pool holds their armies. Games begin at the start of the phase."""
        state = State(0, turn=turn, phase=phase, order=tuple(seat.name for seat in seats))
        state.stack = [TurnLoop(first_stage(phase))]
        state.gold = {hex_: city.gold for hex_, city in board.cities.items()}
        state.control, state.piles = dict.fromkeys(board.cities), piles.unshuffled(rules)
        for seat in seats:
            state.pools[seat.name] = tuple(p for army in seat.armies for p in rules.pool_of(army))
        return cls(EffectRuntime(GameConfig(rules, board, seats, state), state, []))

    def new_block(self, unit: str, player: str, steps: int, name: str | None = None) -> Block:
        return placing.new_block(self._world, unit, player, steps, name)

    def add_block(self, block: Block, hex_: str) -> None:
        """In a hex with no enemies."""
        world = self._world
        placing.index_block(world.state, placing.store(world, block.standing_at(hex_)))

    def add_fighter(self, block: Block, hex_: str, entry: str | None) -> None:
        """As if it had come there this turn. Among enemies it is in a battle."""
        placing.put(self._world, block, hex_, entry)
        self._world.caused, self._world.newcomers = [], ()

    def add_waiting(self, block: Block, arrival: Arrival | None) -> None:
        self._world.state.off_map[block.name] = block._replace(status=WAITING)
        if arrival:
            self.config.arrivals[block.name] = arrival

    def add_artifact(self, artifact: Artifact) -> None:
        self._world.state.artifacts[artifact.name] = artifact
        if artifact.carrier:
            placing.store(
                self._world, self.block(artifact.carrier)._replace(artifact=artifact.name)
            )

    def leave_out(self, name: str) -> None:
        """A block is eliminated before the game begins, with what it carries."""
        state, block = self._world.state, self.block(name)
        if block.artifact:
            gone = state.artifacts[block.artifact]._replace(hex=None, steps=0, carrier=None)
            state.artifacts[gone.name] = gone
        state.blocks.pop(name, None)
        state.off_map[name] = block._replace(steps=0, status=ELIMINATED, artifact=None)
        reindex(self._world)

    def refit(self, name: str, unit: str, steps: int, traits: Iterable[str]) -> None:
        """A block takes the steps, the traits for good, and the unit if that can stand there."""
        grants = tuple(Grant(trait, (), "good") for trait in traits)
        block = self.block(name)._replace(grants=grants)
        if not block.hex or self.stands(block._replace(unit=unit), block.hex):
            block = block._replace(unit=unit)
        self.set_steps(block, steps)
        self.set_steps(block, min(steps, self.max_steps(self.block(name))))
        reindex(self._world)

    def arm(self, name: str, artifact: Artifact) -> None:
        """A block has this artifact, and not one of that name elsewhere. It drops any other."""
        state = self._world.state
        for holder in (b for b in self.blocks.values() if b.artifact):
            if holder.name == name or holder.artifact == artifact.name:
                state.blocks[holder.name] = holder._replace(artifact=None)
                dropped = state.artifacts[holder.artifact or ""]
                state.artifacts[dropped.name] = dropped._replace(carrier=None)
        if hex_ := self.block(name).hex:
            self.add_artifact(artifact._replace(hex=hex_, carrier=name))
        else:
            self.add_artifact(artifact)
            arrival = self.config.arrivals.get(name, Arrival("waiting", None))
            self.config.arrivals[name] = arrival._replace(artifact=artifact.name)
        reindex(self._world)

    def set_variable(self, variable: str, holder: str | None, value: object) -> None:
        self._world.state.variables[variable, holder] = value

    def set_steps(self, block: Block, steps: int) -> None:
        state = self._world.state
        (state.blocks if block.hex else state.off_map)[block.name] = block.with_steps(steps)

    def add_to_pool(self, player: str, pieces: Iterable[str]) -> None:
        self._world.state.pools[player] += tuple(pieces)

    def take_from_pool(self, player: str, piece: str) -> None:
        placing.take_from_pool(self._world, player, piece)

    def spend_budget(self, player: str, gold: int) -> None:
        this_turn = self._world.state.this_turn
        this_turn.gold_spent = added(this_turn.gold_spent, player, gold)

    def settle_control(self) -> None:
        for hex_ in self.board.cities:
            self.set_control(hex_, rightful_controller(self._world, hex_))

    def why_not_stand(self, block: Block, hex_: str) -> Message | None:
        world = self._asking(block)
        why = terrain.why_not_stand(world, block, hex_)
        return why and with_cause(world, None, why, lambda w: terrain.why_not_stand(w, block, hex_))

    def excess(self, player: str) -> list[Block]:
        """The player's blocks in overstacked hexes."""
        return stacking.excess(self._asking(), player)

    def fits_any_army(self, block: Block) -> bool:
        return about(self._asking(), "any_army", False, block)

    def price(self, piece: str, player: str, hex_: str, steps: int) -> int:
        return setup.price(self._asking(), piece, player, hex_, steps)
