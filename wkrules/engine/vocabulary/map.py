"""Functions that change the map and its gold, and tell the story."""

from itertools import product

from wkrules.board import City, hexside
from wkrules.content.kinds import HEX, HEXSIDE, PLAYER, SITE, TERRAIN
from wkrules.documents.names import joined_ids, parts_of
from wkrules.effects import NUMBER, TEXT, Names, Parameter, set_of
from wkrules.effects.limits import MAX_NUMBER
from wkrules.engine.model.world import World
from wkrules.engine.pieces import control
from wkrules.engine.pieces.durations import change_map
from wkrules.engine.vocabulary import secrets
from wkrules.engine.vocabulary.registry import DURATION, HEXES, PLAYERS, VOCABULARY
from wkrules.engine.vocabulary.runtime import EffectRuntime, audience_of
from wkrules.messages import Message

_function = VOCABULARY.function
_HEX, _EACH = Parameter("hex", HEX), Parameter("hex", HEXES)
_LASTS = Parameter("lasts", DURATION, "good")
_HEXSIDES = Parameter("a", HEX), Parameter("b", HEXES), Parameter("hexside", set_of(HEXSIDE))
_SITE, _GOLD = Parameter("site", SITE), Parameter("amount", NUMBER)


@_function(_EACH, Parameter("terrain", TERRAIN), _LASTS, secret=secrets.with_hidden_blocks)
def set_terrain(
    world: World, names: Names, hexes: tuple[str, ...], terrain: str | None, lasts: str
) -> None:
    """Change the terrain. Blocks that cannot stand in it are eliminated; a city stays."""
    if terrain:
        change_map(world, "terrain", dict.fromkeys(hexes, parts_of(terrain)[0]), lasts)


def _sides(world: World, a: str | None, b: tuple[str, ...]) -> list[tuple[str, str]]:
    sides = []
    for other in b if a else ():
        if a and other in world.board.neighbours[a]:
            sides.append(hexside(a, other))
        else:
            world.pass_over(Message("nothing.not_adjacent", origin=a, hex=other))
    return sides


def _cities(world: World, hexes: tuple[str, ...]) -> dict[str, City]:
    cities = world.board.cities
    for hex_ in hexes:
        if hex_ not in cities:
            world.pass_over(Message("nothing.no_city", hex=hex_))
    return {hex_: cities[hex_] for hex_ in hexes if hex_ in cities}


@_function(*_HEXSIDES, _LASTS)
def set_hexside(
    world: World,
    names: Names,
    a: str | None,
    b: tuple[str, ...],
    kinds: tuple[str, ...],
    lasts: str,
) -> None:
    """Replace all that is on the hexside between `a` and each adjacent hex of `b`; `none` makes it
    plain."""
    value = joined_ids(kinds) or None
    change_map(world, "hexside", dict.fromkeys(_sides(world, a, b), value), lasts)


@_function(*_HEXSIDES, _LASTS)
def add_hexside(
    world: World,
    names: Names,
    a: str | None,
    b: tuple[str, ...],
    kinds: tuple[str, ...],
    lasts: str,
) -> None:
    """Put features on the hexside between `a` and each adjacent hex of `b`, beside any there."""
    features = parts_of(joined_ids(kinds))
    added = {(*side, feature): True for side in _sides(world, a, b) for feature in features}
    change_map(world, "feature", added, lasts)


@_function(*_HEXSIDES, _LASTS)
def remove_hexside(
    world: World,
    names: Names,
    a: str | None,
    b: tuple[str, ...],
    kinds: tuple[str, ...],
    lasts: str,
) -> None:
    """Take features from the hexside between `a` and each adjacent hex of `b`. Others stay."""
    features = parts_of(joined_ids(kinds))
    timed = {c[1][:2] for c in world.state.changes if c[3] != "good"}
    removed = {}
    for side, feature in product(_sides(world, a, b), features):
        if feature in world.board.features(*side) or side in timed:
            removed[*side, feature] = False
        else:
            world.pass_over(Message("nothing.not_there", what=feature, where="-".join(side)))
    change_map(world, "feature", removed, lasts)


@_function(_EACH, _SITE, _LASTS, secret=secrets.with_hidden_blocks)
def add_site(
    world: World, names: Names, hexes: tuple[str, ...], site: str | None, lasts: str
) -> None:
    """Put a site in each hex."""
    if site:
        change_map(world, "site", {(hex_, site): True for hex_ in hexes}, lasts)


@_function(_EACH, _SITE, _LASTS, secret=secrets.with_hidden_blocks)
def remove_site(
    world: World, names: Names, hexes: tuple[str, ...], site: str | None, lasts: str
) -> None:
    """Take a site from each hex that has it, or that has lost it only for a time."""
    due_back = {c[1] for c in world.state.changes if c[0] == "site" and c[3] != "good"}
    sites = world.board.sites
    removed = {}
    for hex_ in hexes if site else ():
        if site in sites.get(hex_, ()) or (hex_, site) in due_back:
            removed[hex_, site] = False
        else:
            world.pass_over(Message("nothing.not_there", what=site, where=hex_))
    change_map(world, "site", removed, lasts)


@_function(_EACH)
def raze(world: World, names: Names, hexes: tuple[str, ...]) -> None:
    """Take cities off the map for good, with their gold. Nothing more is built there."""
    change_map(world, "city", dict.fromkeys(_cities(world, hexes)), "good")


@_function(_HEX, Parameter("value", NUMBER), Parameter("name", TEXT, ""))
def set_city(world: World, names: Names, hex_: str | None, value: int, name: str) -> None:
    """Found a city, or change one's value, which stays from 1 to 3."""
    if hex_:
        world.charge(len(name))
        city = world.board.cities.get(hex_, City("", 1))
        changed = city._replace(value=min(max(value, 1), 3), name=name or city.name)
        change_map(world, "city", {hex_: changed}, "good")


@_function(_EACH, Parameter("player", PLAYER))
def set_home(world: World, names: Names, hexes: tuple[str, ...], player: str | None) -> None:
    """Change whom cities return to when empty; `none` for nobody."""
    cities = _cities(world, hexes)
    changed = {h: city._replace(home=player) for h, city in cities.items() if city.home != player}
    change_map(world, "city", changed, "good")
    for hex_ in cities:  # A scenario may have given an empty city to another.
        control.update_control(world, hex_)


def _change_gold(world: World, hex_: str, amount: int) -> int:
    gold = world.state.gold.get(hex_)
    change = 0 if gold is None else min(max(amount, -gold), MAX_NUMBER - gold)
    if change:
        control.add_gold(world, hex_, change)
        world.emit("gold", {"hex": hex_, "change": change, "gold": world.state.gold[hex_]})
    return change


@_function(_EACH, _GOLD)
def give_gold(world: World, names: Names, hexes: tuple[str, ...], amount: int) -> None:
    """Add gold to each city. A hex with no city holds none."""
    world.spent += len(hexes)
    for hex_ in _cities(world, hexes):
        _change_gold(world, hex_, max(amount, 0))


@_function(_EACH, _GOLD, returns=NUMBER, acts=True)
def take_gold(world: World, names: Names, hexes: tuple[str, ...], amount: int) -> int:
    """Take up to that much from each city. Gives the gold taken in all."""
    world.spent += len(hexes)
    return -sum(_change_gold(world, hex_, -max(amount, 0)) for hex_ in _cities(world, hexes))


@_function(Parameter("dice", NUMBER), Parameter("sides", NUMBER, 6), returns=NUMBER, acts=True)
def roll(world: EffectRuntime, names: Names, count: int, sides: int) -> int:
    """The sum of so many dice, where `2d6` will not do."""
    return world.throw(count, max(sides, 1), names) if count > 0 else 0


@_function(Parameter("text", TEXT), Parameter("to", PLAYERS, None))
def say(world: World, names: Names, text: str, to: tuple[str, ...] | None) -> None:
    """Tell the story, with `{values}` written out, to the players `to`. By default that is those
    who can see `self`, or with no `self` everyone: take care that `{block}` gives none away."""
    world.charge(len(text) // 20)
    if to == ():
        world.pass_over(Message("nothing.empty", name="to"))
    world.emit("story", {"text": text}, audience_of(world, names) if to is None else to)
