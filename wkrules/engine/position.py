"""A game with every block face up, to question. Programs meet it as a `Sandbox`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import attrgetter
from types import MappingProxyType
from typing import Any

from wkrules.board import Board, hexside
from wkrules.content import Ruleset
from wkrules.content.model import Action, Objective
from wkrules.effects import EffectError
from wkrules.engine.game import Game
from wkrules.engine.hooks.modifiers import about, ask, is_cacheable
from wkrules.engine.model import piles
from wkrules.engine.model.config import GameConfig
from wkrules.engine.model.inquiry import Inquiry
from wkrules.engine.model.state import Artifact, Battle, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats, terrain
from wkrules.engine.pieces.routes import marches, reach_of
from wkrules.engine.rules import setup, victory
from wkrules.engine.rules.actions import actions_of
from wkrules.engine.rules.battle.hits import is_spell_proof
from wkrules.engine.rules.battle.rounds import acted_this_round
from wkrules.engine.rules.build import buying
from wkrules.engine.rules.build.phase import builder_at
from wkrules.engine.rules.magic import Casting
from wkrules.engine.rules.move import sea
from wkrules.engine.rules.setup import gold_left
from wkrules.engine.rules.stacking import stacking_limit
from wkrules.engine.vocabulary.runtime import EffectRuntime

_EXITS_COST = 10


def _value(path: str) -> Any:
    """A read-only attribute that is a part of the world."""
    read = attrgetter(path)
    return property(lambda game: read(game._world))


def _table(path: str) -> Any:
    read = attrgetter(path)
    return property(lambda game: MappingProxyType(read(game._world)))


class Position(Game):
    """Its tables are read-only, and a question changes nothing."""

    __slots__ = ("config", "rules")  # Bots read these at every step, and a slot is the quickest.
    config: GameConfig
    rules: Ruleset

    def __init__(self, world: EffectRuntime) -> None:
        super().__init__(world)
        self.config, self.rules = world.config, world.rules

    board: Board = _value("board")
    """The map as it now is."""
    map_changes: Sequence[tuple[str, Any, Any, str]] = _value("state.changes")
    """How it differs from the printed map: what, where, to what, and for how long."""
    sides: Mapping[str, str] = _table("side")
    """Each player's side as it now is: a team, their own name, or as `red+blue`."""
    phase: str = _value("state.phase")
    turn_order: Sequence[str] = _value("state.order")
    """The players still in the game."""
    blocks: Mapping[str, Block] = _table("state.blocks")
    """Those on the map, by name."""
    off_map: Mapping[str, Block] = _table("state.off_map")
    """The blocks that are waiting, eliminated or disbanded."""
    stacks: Mapping[str, Sequence[str]] = _table("state.at")
    """The names of each occupied hex's blocks."""
    occupants: Mapping[str, Sequence[str]] = _table("state.occupants")
    """Each occupied hex's players, the one there longest first."""
    auras: Sequence[str] = _value("state.aura_blocks")
    """The blocks that have `nearby` or `anywhere` effects."""
    artifacts: Mapping[str, Artifact] = _table("state.artifacts")
    control: Mapping[str, str | None] = _table("state.control")
    gold: Mapping[str, int] = _table("state.gold")
    pools: Mapping[str, Sequence[str]] = _table("state.pools")
    variables: Mapping[tuple[str, str | None], Any] = _table("state.variables")
    """Those that have been set, by id and holder."""
    piles: Mapping[tuple[str, str], Sequence[str]] = _table("state.piles")
    """The cards, by where they lie and the deck or player whose that is."""
    moved: frozenset[str] = _value("state.this_turn.moved")
    """The blocks that have used their move this turn."""
    arrived: frozenset[str] = _value("state.this_turn.arrived")
    """The blocks that came to their hex this turn, in any way."""
    battles: Mapping[str, Battle] = _table("state.battles")
    battle: str | None = _value("state.battle")
    """The hex of the battle under way, up to the end of its regrouping."""
    revealed: str | None = _value("state.revealed")
    """The hex whose blocks everyone can see."""
    round: int = _value("state.round")
    seed: int = _value("state.seed")
    rolls: int = _value("state.rolls")
    """How far the seed's stream of dice has run."""

    @property
    def acted(self) -> Sequence[str]:
        """The blocks that have had their turn in this round."""
        return acted_this_round(self._world)

    @property
    def casting(self) -> str | None:
        """The spell that has been cast, and may yet be dispelled."""
        frame = self._world.innermost(Casting)
        return frame.spell if frame else None

    def block(self, name: str) -> Block:
        """On the map or not."""
        state = self._world.state
        return state.blocks.get(name) or state.off_map[name]

    def blocks_at(self, hex: str) -> list[Block]:
        return self._world.blocks_at(hex)

    def blocks_of(self, player: str) -> list[Block]:
        return self._world.blocks_of(player)

    def hand(self, player: str) -> list[str]:
        """The kinds of the cards that the player holds."""
        held = self._world.state.piles.get((piles.HAND, self._seated(player)), ())
        return [piles.kind_of(card) for card in held]

    @property
    def face_up(self) -> list[str]:
        """The kinds of the cards that lie face up on the table."""
        return [piles.kind_of(one.card) for one in piles.face_up(self._world)]

    def has_enemy(self, hex: str, player: str) -> bool:
        return self._world.has_enemy(hex, player)

    def opposed(self, one: str, other: str, hex: str) -> bool:
        """Whether two players are enemies at a hex. In a battle, that goes by camp."""
        return self._world.opposed(one, other, hex)

    def sees(self, player: str, block: Block) -> bool:
        """Whether the block would be face up for the player."""
        return self._world.sees(player, block)

    # Questions about a block, which need not be where or as the game has it.

    def _asking(self, block: Block | None = None) -> World:
        """Each question gets the whole allowance of effect steps, as each order does."""
        world = self._world
        if world.memo is None:
            world.spent = 0
        world.trial_block = None if block is None or block.name else block
        return world

    def trial_block(self, unit: str, player: str, hex: str, steps: int = 1) -> Block:
        """A block with no name, which is not in the game, to ask questions about."""
        return Block(stats.UNNAMED, unit, player, hex, steps, 0)

    def firepower(self, block: Block) -> int:
        return stats.firepower(self._asking(block), block)

    def rank(self, block: Block) -> int:
        """1 for A+, 2 for A, and so on to 8 for D."""
        return stats.rank(self._asking(block), block)

    def dice(self, block: Block) -> int:
        return stats.dice(self._asking(block), block)

    def move(self, block: Block) -> int:
        return stats.move(self._asking(block), block)

    def max_steps(self, block: Block) -> int:
        return stats.max_steps(self._asking(block), block)

    def step_cost(self, block: Block) -> int:
        return stats.step_cost(self._asking(block), block)

    def pins(self, block: Block) -> int:
        return about(self._asking(block), "pins", 1, block)

    def sails(self, block: Block) -> bool:
        return about(self._asking(block), "sails", True, block)

    def returns_to_pool(self, block: Block) -> bool:
        return about(self._asking(block), "returns_to_pool", True, block)

    def spell_proof(self, block: Block) -> bool:
        return is_spell_proof(self._asking(block), block)

    def stands(self, block: Block, hex: str) -> bool:
        return stats.stands(self._asking(block), block, hex)

    def exits(self, block: Block, hex: str) -> Mapping[str, terrain.Step]:
        """The block's step from a hex to each of its neighbours."""
        world = self._asking(block)
        world.charge(_EXITS_COST)
        return MappingProxyType(
            terrain.exits(world, block, hex, terrain.movement_key(world, block))
        )

    def reach(self, block: Block, move: int) -> Sequence[Sequence[str]]:
        """The hexes entered on the shortest route to each hex; into enemies, by each hexside."""
        with Inquiry(self._asking(block)) as world:
            return tuple(marches(world, block, reach_of(world, block, move)))

    def actions(self, block: Block, *, own: bool = False) -> Mapping[str, Action]:
        """By verb. `own` leaves out those of its hex and of the special rules."""
        world = self._world
        found = world.effects_of(block).actions if own else actions_of(world, block)
        return MappingProxyType(found)

    def hooks(self, block: Block) -> frozenset[str]:
        """What the block's own effects attach to, such as `firepower` or `on round_end`."""
        return frozenset(self._world.effects_of(block).own)

    def is_constant(self, block: Block, questions: frozenset[str]) -> bool:
        """Whether those answers depend on the block's unit, artifact, grants and ground alone."""
        return is_cacheable(self._world, self._world.effects_of(block), questions)

    # Questions about the map and the players.

    def stacking_limit(self, hex: str, player: str) -> int:
        return stacking_limit(self._asking(), hex, player)

    def hexside_limit(self, origin: str, hex: str, player: str) -> int:
        return terrain.hexside_limit(self._asking(), origin, hex, player)

    def hexside_room(self, origin: str, hex: str, player: str) -> int:
        """How many more of the player's blocks may attack across it this turn."""
        used = self._world.state.this_turn.attacks.get((player, hexside(origin, hex)), 0)
        return self.hexside_limit(origin, hex, player) - used

    def port_room(self, port: str) -> int:
        """How many more blocks may sail in or out this turn."""
        world = self._asking()
        return sea.capacity(world, port) - world.state.this_turn.voyages.get(port, 0)

    def voyages(self, port: str) -> frozenset[str]:
        """The hexes that a voyage from the port could end in, if no block were in the way."""
        return frozenset(sea.waters(self._asking(), port))

    def navigable(self, origin: str, hex: str) -> bool:
        """Whether a voyage could pass from a hex to the next."""
        return terrain.is_navigable(self._asking(), origin, hex)

    def setup_ground(self, player: str) -> Sequence[str]:
        """Where the player may raise and deploy."""
        return setup.setup_ground(self._asking(), player)

    def unfilled_cities(self, player: str) -> Sequence[str]:
        """At set-up, those that must each have a block before any has two."""
        return setup.unfilled(self._asking(), player)

    def builder(self, city: str) -> str | None:
        """Who may build there in this build phase."""
        return builder_at(self._world, city)

    def offers(self, player: str, hex: str) -> dict[str, tuple[int, int]]:
        """Each piece of the pool that can stand in the hex: its most steps, and a step's cost."""
        found = buying.offers(self._asking(), player, (hex,))
        return {piece: (most, cost) for piece, _, (_, most, cost) in found}

    def contenders(self) -> list[str]:
        """The sides that can still win."""
        return victory.contenders(self._world)

    def scores(self) -> dict[str, int]:
        """By side."""
        return victory.scores(self._asking())

    def who_meets(self, objective: str) -> list[str]:
        """Of the players that an objective is for, those for whom its condition now holds."""
        world = self._asking()
        entry = world.rules.objectives[objective]
        return [p for p in self._those_for(entry) if entry.condition(world, {"player": p})]

    def nearness(self, objective: str) -> dict[str, float]:
        """For each player that an objective is for, from 0 to 1. It is 1 just when it holds."""
        return {p: min(1.0, 1 + lean) for p, lean in self.leaning(objective).items()}

    def leaning(self, objective: str) -> dict[str, float]:
        """As `nearness`, from -1. Above 0 it holds, and tells how far it is from failing."""
        entry, found = self.rules.objectives[objective], {}
        for player in self._those_for(entry):
            holds = entry.condition(self._asking(), {"player": player})
            try:
                lean = entry.lean(self._asking(), {"player": player})
            except EffectError:  # It takes more steps than the condition does.
                lean = 0.0
            found[player] = lean if lean and (lean > 0) == holds else 1.0 if holds else -1.0
        return found

    def gates(self, player: str, block: str | None = None) -> list[float]:
        """As `leaning`, for each condition in the rules that asks for several things at once."""
        names = {"player": self._seated(player), "self": block, "block": block}
        return [gate(self._asking(), names) for gate in self.rules.gates]

    def _those_for(self, objective: Objective) -> Sequence[str]:
        named = [player for side in objective.sides for player in self.config.members(side)]
        return named or self.turn_order

    def worth(self, player: str) -> int:
        """What the rules' `worth` lines tell bots that the position is worth to the player."""
        return ask(self._asking(), "worth", 0, None, None, (("player", self._seated(player)),))

    def budget(self, player: str) -> int:
        """Their gold left for raising an army; 0 after set-up."""
        return 0 if self.turn else gold_left(self._world, self._seated(player))
