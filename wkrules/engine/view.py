"""What a player may know of the state (rule game.fog)."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from typing import Any

from wkrules.board import Board
from wkrules.documents.names import parts_of
from wkrules.engine import card_views
from wkrules.engine.card_views import CardView, DeckView
from wkrules.engine.hooks.modifiers import is_cacheable, untraced
from wkrules.engine.model.inquiry import Inquiry
from wkrules.engine.model.state import (
    ATTACKER,
    DEFENDER,
    ELIMINATED,
    WAITING,
    Artifact,
    Block,
    Outcome,
)
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.pieces.screen import as_known_to, reindex
from wkrules.engine.rules import victory
from wkrules.engine.rules.actions import current_phase
from wkrules.engine.rules.battle.rounds import firing_order
from wkrules.engine.rules.build.buying import pool_of
from wkrules.engine.vocabulary.runtime import shown_value, variable_audience

_RATING = frozenset({"firepower", "plus", "rank", "dice", "dispel_target"})


@dataclass(frozen=True)
class BlockView:
    """Of a hidden block, only `owner` and `hex` are known; the rest is None."""

    owner: str
    hex: str | None
    name: str | None = None
    unit: str | None = None
    steps: int | None = None
    rating: str | None = None
    """As it fights where it stands, such as `B3`."""
    traits: tuple[str, ...] | None = None
    aside: str | None = None
    """`reserve`, `shelter` or `aboard`, if it is out of the fight. Only its own side is told."""
    carrier: str | None = None
    """The block that it is aboard."""
    partial_hits: int = 0
    """Hits in the battle being fought that have not yet cost it a step."""
    borrowed_from: str | None = None
    """The player that it goes back to, while it is converted for a time."""


@dataclass(frozen=True)
class ArtifactView:
    name: str
    kind: str
    hex: str
    steps: int
    carrier: str | None


@dataclass(frozen=True)
class CityView:
    name: str
    value: int
    home: str | None
    port: bool
    controller: str | None
    gold: int


@dataclass(frozen=True)
class BattleView:
    attackers: tuple[str, ...]
    defenders: tuple[str, ...]
    entries: tuple[tuple[str, str], ...]
    """Each hex that a block came in from, and its player."""


@dataclass(frozen=True)
class View:
    """What one player knows now. Later releases may add fields."""

    player: str | None
    """None for the referee, who sees everything."""
    turn: int
    phase: str
    cycles: Mapping[str, str]
    order: tuple[str, ...]
    sides: Mapping[str, str]
    """Each player's side now: a team, their own name, or as `red+blue`. In seating order."""
    battle: str | None
    round: int
    terrain: Mapping[str, str]
    hexsides: Mapping[str, str]
    """The first feature of each, keyed as in `B1-C1`."""
    sites: Mapping[str, tuple[str, ...]]
    cities: Mapping[str, CityView]
    blocks: tuple[BlockView, ...]
    """By hex in reading order, then by seat; a player's hidden blocks last."""
    waiting_blocks: tuple[BlockView, ...]
    """The player's side's blocks that have yet to enter, or were withdrawn. They have no hex."""
    eliminated: tuple[BlockView, ...]
    artifacts: tuple[ArtifactView, ...]
    battles: Mapping[str, BattleView]
    pools: Mapping[str, Mapping[str, int]]
    """The player's own alone."""
    variables: Mapping[str, Any]
    """Keyed by id, or as `holder.id` where one has changed from its start."""
    scores: Mapping[str, int]
    outcome: Outcome | None
    firing_order: tuple[tuple[str, ...], ...] = ()
    """The blocks of the battle being fought, as they act. A player orders those of a group."""
    more_hexsides: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a hexside with several features, those after the first."""

    def features(self, pair: str) -> tuple[str, ...]:
        """All that is on a hexside such as `B1-C1`."""
        first = self.hexsides.get(pair)
        return (first, *self.more_hexsides.get(pair, ())) if first else ()

    def all_features(self) -> list[tuple[str, str]]:
        """Each hexside with each of its features."""
        return [(pair, kind) for pair in self.hexsides for kind in self.features(pair)]

    active: str | None = None
    """Whose part of the turn it is, where the sequence has one for each player."""
    unrevealed: tuple[str, ...] = ()
    """Players whose places in the turn order are still secret. `order` has them as seated."""
    decks: Mapping[str, DeckView] = field(default_factory=dict)
    hands: Mapping[str, tuple[CardView, ...]] = field(default_factory=dict)
    """By player, in a game with cards. Hidden cards come last."""
    table: tuple[CardView, ...] = ()
    """The cards laid out: nobody's, then each player's."""

    def as_json(self) -> dict[str, Any]:
        """The view as dicts, lists, strings and numbers."""
        found: dict[str, Any] = _listed(asdict(self))
        return found | {"outcome": self.outcome and self.outcome.as_json()}


# Little changes from one view to the next, and a frozen dataclass is slow to make.
_block_view = lru_cache(maxsize=4096)(BlockView)
_city_view = lru_cache(maxsize=1024)(CityView)


@lru_cache(maxsize=8)
def _hexsides(board: Board) -> tuple[dict[str, str], dict[str, tuple[str, ...]]]:
    """The first feature of each, and any others."""
    features = {"-".join(pair): parts_of(kinds) for pair, kinds in board.hexsides.items()}
    first = {pair: kinds[0] for pair, kinds in features.items()}
    return first, {pair: kinds[1:] for pair, kinds in features.items() if kinds[1:]}


def _listed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _listed(item) for key, item in value.items()}
    return [_listed(item) for item in value] if isinstance(value, tuple) else value


def view(world: World, player: str | None) -> View:
    """Behind a screen, it is made from a copy of the game that holds only what the player knows."""
    if world.state.screen and player:
        world = as_known_to(world, player)
    state, board = world.state, world.board
    allies = tuple(world.side) if player is None else world.allies[player]
    seat = {name: at for at, name in enumerate(world.side)}
    off_map = sorted(state.off_map.values(), key=lambda block: (seat[block.owner], block.serial))

    def place(block: Block) -> tuple[int, int, bool, int]:
        hidden = player is not None and not world.sees(player, block)
        return board.index[block.hex], seat[block.owner], hidden, block.serial

    hexsides, more_hexsides = _hexsides(board)
    with untraced(world), Inquiry(world), Inquiry(without_hidden(world, player)) as visible:
        placed = sorted([(place(block), block) for block in state.blocks.values()])
        blocks = [
            _block_view(b.owner, b.hex) if at[2] else _face(visible, b.name, own=b.owner in allies)
            for at, b in placed
        ]
        return View(
            player=player,
            turn=state.turn,
            phase=current_phase(world),
            cycles={cycle.id: cycle.on_turn(state.turn) for cycle in world.rules.cycles.values()},
            order=state.order,
            active=state.active,
            unrevealed=tuple(name for name in state.order if name in state.unrevealed),
            sides=dict(world.side),
            battle=state.battle,
            round=max(state.round, 0),
            terrain=dict(board.terrain),
            hexsides=dict(hexsides),
            more_hexsides=dict(more_hexsides),
            sites=dict(board.sites),
            cities={
                h: _city_view(*c[:4], state.control[h], state.gold[h])
                for h, c in board.cities.items()
            },
            blocks=tuple(blocks),
            waiting_blocks=tuple(
                _face(visible, b.name) for b in off_map if b.status == WAITING and b.owner in allies
            ),
            eliminated=tuple(
                _block_view(b.owner, b.hex, b.name, b.unit, 0) for b in _fallen(world)
            ),
            artifacts=_artifacts(world, allies),
            battles={hex_: _battle(world, hex_) for hex_ in state.battles},
            pools={name: _pool(world, name) for name in world.side if player in (None, name)},
            variables=_variables(world, player),
            scores=victory.scores(world),
            outcome=state.outcome,
            decks=card_views.decks(world, player),
            hands=card_views.hands(world, player),
            table=card_views.table(world, player),
            firing_order=_firing_order(visible),
        )


def hidden_artifacts(world: World, player: str | None) -> list[Artifact]:
    """Those that the player's enemies carry, and are not wielding."""
    allies = world.allies[player] if player else world.side
    return [
        artifact
        for artifact in world.state.artifacts.values()
        if artifact.carrier and artifact.owner not in allies
        if world.block(artifact.carrier).wielding != artifact.kind
        or not world.sees(player or "", world.block(artifact.carrier))
    ]


def without_hidden(world: World, player: str | None) -> World:
    """For ratings: a hidden block, or an enemy's artifact, must not show in one."""
    state = world.state
    hidden = [b for b in state.blocks.values() if player and not world.sees(player, b)]
    names = {block.name for block in hidden}
    shown = {world.effects_of(block) for block in state.blocks.values() if block.name not in names}
    carried = hidden_artifacts(world, player)
    is_armed = any(artifact.carrier not in names for artifact in carried)
    if not is_armed and (not hidden or all(is_cacheable(world, one, _RATING) for one in shown)):
        return world
    twin = world.fork()
    for artifact in carried:
        carrier = world.block(artifact.carrier or "")
        twin.state.blocks[carrier.name] = carrier._replace(artifact=None)
        twin.state.artifacts[artifact.name] = artifact._replace(hex=None, steps=0, carrier=None)
    for block in hidden:
        gone = twin.state.blocks.pop(block.name)._replace(hex="", steps=0, status=WAITING)
        twin.state.off_map[block.name] = gone
    twin.state.this_turn.moved -= names
    twin.state.this_turn.arrived -= names
    reindex(twin)
    return twin


def _face(world: World, name: str, *, own: bool = False) -> BlockView:
    block = world.block(name)
    rating, traits = str(stats.rating(world, block)), world.effects_of(block).traits
    hex_ = None if block.status == WAITING else block.hex
    aside = (block.aside, block.carrier) if own else (None, None)
    battle = world.state.battles.get(block.hex)
    hits = battle.partial_hits.count(block.name) if battle else 0
    lender = block.true_owner if block.true_owner != block.owner else None
    return _block_view(
        block.owner, hex_, block.name, block.unit, block.steps, rating, traits, *aside, hits, lender
    )


def _firing_order(world: World) -> tuple[tuple[str, ...], ...]:
    hex_, state = world.state.revealed or "", world.state
    is_fought = hex_ in state.battles and hex_ in state.at
    return tuple(firing_order(world, hex_, world.fighters_at(hex_))) if is_fought else ()


def _fallen(world: World) -> list[Block]:
    """By seat, then as they fell: the order listed could tell of the blocks still hidden."""
    seats = list(world.side)
    fallen = (block for block in world.state.off_map.values() if block.status == ELIMINATED)
    return sorted(fallen, key=lambda block: seats.index(block.owner))


def _artifacts(world: World, allies: tuple[str, ...]) -> tuple[ArtifactView, ...]:
    def place(artifact: Artifact) -> tuple[int, str]:
        return world.board.index[artifact.hex or ""], artifact.name

    known = [
        a for a in world.state.artifacts.values() if a.hex and (not a.carrier or a.owner in allies)
    ]
    return tuple(
        ArtifactView(a.name, a.kind, a.hex or "", a.steps, a.carrier)
        for a in sorted(known, key=place)
    )


def _battle(world: World, hex_: str) -> BattleView:
    battle = world.state.battles[hex_]
    attackers, defenders = (
        tuple(player for player, camp in battle.camps if camp == one)
        for one in (ATTACKER, DEFENDER)
    )
    return BattleView(attackers, defenders, battle.entries)


def _pool(world: World, player: str) -> dict[str, int]:
    pool = world.state.pools[player]
    return {piece: pool.count(piece) for piece in pool_of(world, player)}


def _variables(world: World, player: str | None) -> dict[str, Any]:
    counters = world.rules.variables
    values: dict[tuple[str, str | None], Any] = {
        (counter.id, None): counter.start for counter in counters.values() if counter.per is None
    }
    shown = {}
    for (variable, holder), value in (values | world.state.variables).items():
        audience = (
            () if counters[variable].names_pieces else variable_audience(world, variable, holder)
        )
        if player is None or audience is None or player in audience:
            shown[f"{holder}.{variable}" if holder else variable] = shown_value(
                counters[variable].type, value
            )
    return dict(sorted(shown.items()))
