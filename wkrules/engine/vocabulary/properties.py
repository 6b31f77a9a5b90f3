"""The names that are always there, and the properties of things."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeVar

from wkrules.board import City, coordinates, distance
from wkrules.content.kinds import (
    ARMY,
    ARTIFACT,
    ARTIFACT_KIND,
    BLOCK,
    HEX,
    HEXSIDE,
    PLAYER,
    SITE,
    SPELL,
    TERRAIN,
    TRAIT,
    UNIT,
)
from wkrules.effects import FLAG, NUMBER, TEXT, Names, Type, set_of
from wkrules.engine.model.config import NEUTRAL
from wkrules.engine.model.state import ELIMINATED, ON_MAP, WAITING, Block
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats
from wkrules.engine.rules import victory
from wkrules.engine.rules.actions import current_phase
from wkrules.engine.rules.setup import gold_left
from wkrules.engine.vocabulary import secrets
from wkrules.engine.vocabulary.registry import BLOCKS, CAMP, HEXES, PHASE, PLAYERS, VOCABULARY

T = TypeVar("T")
Getter = Callable[[World, Any], Any]
_NO_CITY = City("", 0)


def _names(blocks: Iterable[Block]) -> tuple[str, ...]:
    return tuple([block.name for block in sorted(blocks, key=lambda block: block.serial)])


def _scanned(world: World, things: Collection[T]) -> Collection[T]:
    """What a word is about to go through, paid for."""
    world.charge(len(things) // 20)
    return things


def _beside(world: World, block: Block, *, opposed: bool) -> tuple[str, ...]:
    present = _scanned(world, world.blocks_at(block.hex))
    there = [b for b in present if not b.aside or b.name == block.name]
    return _names(b for b in there if world.opposed(block.owner, b.owner, block.hex) == opposed)


def _camp(world: World, block: Block) -> str:
    battle = world.state.battles.get(block.hex)
    return (battle and battle.camp(block.owner)) or "neither"


def _artifacts(world: World, hex_: str | None = None) -> tuple[str, ...]:
    return tuple(
        a.name
        for a in _scanned(world, world.state.artifacts.values())
        if a.hex and hex_ in (None, a.hex)
    )


def _features(world: World, hex_: str) -> tuple[str, ...]:
    sides = (world.board.features(hex_, other) for other in world.board.neighbours[hex_])
    return tuple(dict.fromkeys(feature for side in sides for feature in side))


def _cities(world: World, player: str) -> tuple[str, ...]:
    return tuple(
        hex_ for hex_ in _scanned(world, world.board.cities) if world.state.control[hex_] == player
    )


def _score(world: World, player: str) -> int:
    world.charge(len(world.board.cities) // 2)
    return victory.scores(world).get(world.side[player], 0)


def _enemy_players(world: World, player: str) -> tuple[str, ...]:
    return tuple(other for other in world.side if world.side[other] != world.side[player])


def _army_units(world: World, army: str) -> tuple[str, ...]:
    return tuple(p for p in dict.fromkeys(world.rules.pool_of(army)) if p in world.rules.units)


def _army_of(world: World, unit: str) -> str | None:
    return next(
        (army for army in world.rules.armies if unit in _scanned(world, world.rules.pool_of(army))),
        None,
    )


def _self(world: World, names: Names) -> Block:
    return world.block(names["self"])


def _of(owner: Type, find: Getter = lambda world, thing: thing) -> Callable[..., None]:
    """A way to add properties whose getters are handed the thing's record."""

    def add(name: str, type_: Type, doc: str, get: Getter, **marks: Any) -> None:
        def read(world: World, thing: Any) -> Any:
            return get(world, find(world, thing))

        VOCABULARY.add_property(owner, name, type_, doc, read, **marks)

    return add


_value = VOCABULARY.add_value
_value("turn", NUMBER, "The turn; 0 during set-up.", lambda w, n: w.state.turn)
_value("phase", PHASE, "The phase.", lambda w, n: current_phase(w))
_value(
    "current_phases",
    set_of(PHASE),
    "The phase, and those whose `sequence` holds it.",
    lambda w, n: (*w.state.within, current_phase(w)),
)
_value(
    "active_player",
    PLAYER,
    "Whose part of the turn it is, in a phase with `each: player`; or `none`.",
    lambda w, n: w.state.active,
)
_value(
    "round",
    NUMBER,
    "The round of the battle being fought, or 0.",
    lambda w, n: max(w.state.round, 0),
)
_value("battle", HEX, "Where a battle is being fought, or `none`.", lambda w, n: w.state.revealed)
_value("players", PLAYERS, "Those still in the game, in turn order.", lambda w, n: w.state.order)
_value(
    "blocks",
    BLOCKS,
    "Every block on the map.",
    lambda w, n: _names(_scanned(w, w.state.blocks.values())),
    secret=secrets.behind_screen,
)
_value(
    "artifacts",
    set_of(ARTIFACT),
    "Every artifact in play.",
    lambda w, n: _artifacts(w),
    secret=secrets.with_hidden_blocks,
)
_value("map", HEXES, "Every hex, in reading order.", lambda w, n: w.board.hexes, stable=True)
_value(
    "cities",
    HEXES,
    "Every city, in reading order.",
    lambda w, n: tuple(_scanned(w, w.board.cities)),
)
_value("here", HEX, "The hex of `self`.", lambda w, n: _self(w, n).hex or None, needs_self=BLOCK)
_value(
    "friends",
    BLOCKS,
    "The blocks on the side of `self` in its hex: itself, and those not out of the fight.",
    lambda w, n: _beside(w, _self(w, n), opposed=False),
    needs_self=BLOCK,
)
_value(
    "enemies",
    BLOCKS,
    "The blocks against `self` in its hex, less those out of the fight.",
    lambda w, n: _beside(w, _self(w, n), opposed=True),
    needs_self=BLOCK,
    secret=secrets.beside_hidden_blocks,
)
_value("game_over", FLAG, "Whether the game has ended.", lambda w, n: w.state.outcome is not None)
_value(
    "ending",
    TEXT,
    "For expectations: the objective that ended the game, or else "
    "`victory_points`, `last_turn`, `last_side` or `resignation`.",
    lambda w, n: (w.state.outcome.objective or w.state.outcome.reason) if w.state.outcome else "",
)

_block = _of(BLOCK, World.block)
_block("name", TEXT, "Its name in scripts.", lambda w, b: b.name)
_block("unit", UNIT, "What it is.", lambda w, b: b.unit, stable=True)
_block(
    "traits",
    set_of(TRAIT),
    "Its traits, granted ones too.",
    lambda w, b: w.effects_of(b).traits,
    stable=True,
)
_block("owner", PLAYER, "Its player.", lambda w, b: b.owner, secret=secrets.never)
_block(
    "true_owner",
    PLAYER,
    "Its player, leaving aside any `convert` that lasts only for a time.",
    lambda w, b: b.true_owner,
)
_block(
    "hex",
    HEX,
    "Where it is, or where it left the map.",
    lambda w, b: b.hex or None,
    secret=secrets.never,
)
_block("steps", NUMBER, "Its steps now.", lambda w, b: b.steps)
_block(
    "max_steps",
    NUMBER,
    "The most that it can have.",
    stats.max_steps,
    secret=secrets.modified("max_steps"),
)
_block(
    "firepower", NUMBER, "After modifiers.", stats.firepower, secret=secrets.modified("firepower")
)
_block("dice", NUMBER, "After modifiers.", stats.dice, secret=secrets.modified("dice"))
_block(
    "rank",
    NUMBER,
    "1 for A+ to 8 for D, after modifiers.",
    stats.rank,
    secret=secrets.modified("rank"),
)
_block("move", NUMBER, "After modifiers.", stats.move, secret=secrets.modified("move"))
_block(
    "step_cost", NUMBER, "After modifiers.", stats.step_cost, secret=secrets.modified("step_cost")
)
_block(
    "spells", set_of(SPELL), "Those that it knows.", stats.spells, secret=secrets.modified("spells")
)
_block("artifact", ARTIFACT, "What it carries, or `none`.", lambda w, b: b.artifact)
_block("wielding", FLAG, "Whether it wields a weapon this round.", lambda w, b: bool(b.wielding))
_block("camp", CAMP, "Its side of the battle in its hex.", _camp, secret=secrets.never)
_block(
    "friends", BLOCKS, "As `friends`, for this block.", lambda w, b: _beside(w, b, opposed=False)
)
_block(
    "enemies",
    BLOCKS,
    "As `enemies`, for this block.",
    lambda w, b: _beside(w, b, opposed=True),
    secret=secrets.beside_hidden_blocks,
)
_block(
    "moved", FLAG, "Whether it has used its move.", lambda w, b: b.name in w.state.this_turn.moved
)
_block(
    "on_map",
    FLAG,
    "Whether it is on the map.",
    lambda w, b: b.status == ON_MAP,
    secret=secrets.never,
)
_block(
    "waiting",
    FLAG,
    "Whether it has yet to enter, or was withdrawn.",
    lambda w, b: b.status == WAITING,
)
_block(
    "eliminated",
    FLAG,
    "Whether it has left the map for good, even by being disbanded.",
    lambda w, b: b.status not in (ON_MAP, WAITING),
    secret=secrets.never,
)
_block("conjured", FLAG, "Whether it came from no pool.", lambda w, b: bool(b.conjured))


def _from_control(world: World, city: str | None, player: str | None) -> int:
    """The march of the player's nearest block, and more for each defender. 0 if that is no help."""
    if not city or not player or world.state.control.get(city, player) == player:
        return 0
    away = [distance(block.hex, city) for block in world.blocks_of(player)]
    guards = [block for block in world.blocks_at(city) if block.owner != player]
    return 1 + min(away) + 2 * len(guards) if away else 0


VOCABULARY.remoteness[HEX, "controller"] = _from_control
_hex = _of(HEX)
_hex(
    "terrain",
    TERRAIN,
    "Its terrain.",
    lambda w, h: w.rules.terrain_values[w.board.terrain[h]],
    stable=True,
)
_hex("sites", set_of(SITE), "Its sites.", lambda w, h: w.board.sites.get(h, ()), stable=True)
_hex("hexsides", set_of(HEXSIDE), "The kinds of hexside that touch it.", _features, stable=True)
_hex("neighbours", HEXES, "The hexes next to it.", lambda w, h: w.board.neighbours[h], stable=True)
_hex("column", NUMBER, "1 for column A.", lambda w, h: coordinates(h)[0] + 1, stable=True)
_hex("row", NUMBER, "1 for the top row.", lambda w, h: coordinates(h)[1] + 1, stable=True)
_hex("city", FLAG, "Whether it holds a city.", lambda w, h: h in w.board.cities, stable=True)
_hex("controller", PLAYER, "Who controls its city, or `none`.", lambda w, h: w.state.control.get(h))
_hex("gold", NUMBER, "Its city's gold.", lambda w, h: w.state.gold.get(h, 0))
_hex("blocks", BLOCKS, "The blocks in it.", lambda w, h: w.state.at.get(h, ()))
_hex(
    "players",
    PLAYERS,
    "Who has blocks in it, the longest there first.",
    lambda w, h: w.state.occupants.get(h, ()),
)
_hex(
    "artifacts",
    set_of(ARTIFACT),
    "The artifacts in it, carried or not.",
    _artifacts,
    secret=secrets.with_hidden_blocks,
)
_hex(
    "contested",
    FLAG,
    "Whether it holds a battle, fought yet or not.",
    lambda w, h: h in w.state.battles,
)
_city = _of(HEX, lambda w, h: w.board.cities.get(h, _NO_CITY))
_city("name", TEXT, "Its city's name.", lambda w, c: c.name, stable=True)
_city("value", NUMBER, "Its city's value, or 0.", lambda w, c: c.value, stable=True)
_city("port", FLAG, "Whether it is a port.", lambda w, c: c.port, stable=True)
_city("home", PLAYER, "Its city's home player, or `none`.", lambda w, c: c.home, stable=True)

_player = _of(PLAYER)
_player("name", TEXT, "Their name.", lambda w, p: p)
_player(
    "blocks",
    BLOCKS,
    "Their blocks on the map.",
    lambda w, p: _names(b for b in _scanned(w, w.state.blocks.values()) if b.owner == p),
)
_player(
    "waiting",
    BLOCKS,
    "Their blocks that have yet to enter, or were withdrawn.",
    lambda w, p: _names(
        b for b in _scanned(w, w.state.off_map.values()) if (b.owner, b.status) == (p, WAITING)
    ),
    secret=secrets.of_another_side,
)
_player(
    "fallen",
    BLOCKS,
    "Their blocks that have been eliminated.",
    lambda w, p: _names(
        b for b in _scanned(w, w.state.off_map.values()) if (b.owner, b.status) == (p, ELIMINATED)
    ),
)
_player("cities", HEXES, "The cities that they control.", _cities)
_player("score", NUMBER, "Their side's score.", _score)
_player("allies", PLAYERS, "Their side, themselves included.", lambda w, p: w.allies[p])
_player("enemies", PLAYERS, "Everyone else.", _enemy_players)
_player(
    "armies", set_of(ARMY), "The armies that they field.", lambda w, p: w.config.seats[p].armies
)
_player(
    "pool",
    set_of(UNIT),
    "The units in their pool.",
    lambda w, p: tuple(unit for unit in w.rules.units if unit in _scanned(w, w.state.pools[p])),
    secret=secrets.of_another_player,
)
_player(
    "budget",
    NUMBER,
    "Their gold left at set-up.",
    lambda w, p: 0 if w.state.turn else gold_left(w, p),
    secret=secrets.of_another_player,
)
_player(
    "neutral",
    FLAG,
    "Whether their seat is neutral.",
    lambda w, p: w.config.seats[p].kind == NEUTRAL,
)
_player("out", FLAG, "Whether they are out of the game.", lambda w, p: p not in w.state.order)

_artifact = _of(ARTIFACT, World.artifact)
_artifact("kind", ARTIFACT_KIND, "What it is.", lambda w, a: a.kind)
_artifact("steps", NUMBER, "Its steps.", lambda w, a: a.steps)
_artifact(
    "hex",
    HEX,
    "Where it is; `none` before it comes, or once destroyed.",
    lambda w, a: a.hex or None,
)
_artifact("carrier", BLOCK, "Who carries it, or `none`.", lambda w, a: a.carrier)
_artifact("owner", PLAYER, "Who had it last, or `none`.", lambda w, a: a.owner)
_artifact("destroyed", FLAG, "Whether it is gone.", lambda w, a: a.hex is None)

_unit = _of(UNIT, lambda w, unit: w.rules.units[unit])
_unit("name", TEXT, "Its name.", lambda w, u: u.name, stable=True)
_unit("steps", NUMBER, "Its printed steps.", lambda w, u: u.steps, stable=True)
_unit("cost", NUMBER, "Its printed cost.", lambda w, u: u.cost, stable=True)
_unit("move", NUMBER, "Its printed move.", lambda w, u: u.move, stable=True)
_unit("firepower", NUMBER, "Its printed firepower.", lambda w, u: u.rating.firepower, stable=True)
_unit(
    "traits",
    set_of(TRAIT),
    "Its traits.",
    lambda w, u: w.rules.with_included(u.traits),
    stable=True,
)
_unit("spells", set_of(SPELL), "Its printed spells.", lambda w, u: u.spells, stable=True)
_unit(
    "army",
    ARMY,
    "The first army that lists it, or `none`.",
    lambda w, u: _army_of(w, u.id),
    stable=True,
)

_of(SPELL)("level", NUMBER, "Its level.", lambda w, s: w.rules.spells[s].level, stable=True)
_of(SPELL)("name", TEXT, "Its name.", lambda w, s: w.rules.spells[s].name, stable=True)
_of(ARMY)("units", set_of(UNIT), "Its units, those of sets included.", _army_units, stable=True)
