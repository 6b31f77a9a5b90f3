"""Where pieces are tried: the map tiles, the armies' troops, and a stand-in with one ability."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple, TypeVar

from wkrules.content import Ruleset
from wkrules.content.model import FULL_STRENGTH, Holder, Rating, Unit
from wkrules.engine import Artifact, Block, Given, Opening, Order, ScriptedGame, Seat

_T = TypeVar("_T")
US, THEM = "us", "them"
STAND_IN, PLAIN = "(stand-in)", "(plain)"
"""Ids that no pack can have. Both units have the same figures, and the second has no ability."""
_HOARD = 4
"""Gold in each city, so that there is some to steal or carry."""


class Ability(NamedTuple):
    """A trait, a spell, or the effects and actions that a unit or an artifact has of its own."""

    kind: str
    id: str

    def holders(self, rules: Ruleset) -> list[Holder]:
        if self.kind == "trait":
            return [rules.traits[trait] for trait in rules.with_included([self.id])]
        return [rules.piece(self.id)] if self.kind in ("unit", "artifact") else []


NO_ABILITY = Ability("", "")


class Body(NamedTuple):
    steps: int
    firepower: int
    rank: int = 4


def abilities_of(rules: Ruleset, id_: str) -> list[Ability]:
    """Spells aside. A trait that another of its traits includes is counted with that one."""
    piece = rules.piece(id_)
    included = {t for own in piece.traits for t in rules.with_included([own]) if t != own}
    traits = [trait for trait in piece.traits if trait not in included] or piece.traits[:1]
    found = [Ability("trait", trait) for trait in traits]
    if piece.effects or piece.actions:
        found.append(Ability("unit" if id_ in rules.units else "artifact", id_))
    return found


def _with_stand_in(rules: Ruleset, ability: Ability, body: Body) -> Ruleset:
    """Neither the cost nor the level of what is tried is left in it."""
    rating = Rating.of_rank(body.rank, body.firepower)
    place = next(iter(rules.units.values())).place
    plain = Unit(PLAIN, PLAIN, "", place, (), {}, FULL_STRENGTH, 2, (), (), rating, 2, "")
    # A body of one step stands for a unit that has no more, so it cannot be healed to more.
    unit = replace(plain, id=STAND_IN, steps=1 if body.steps == 1 else FULL_STRENGTH)
    kind, id_ = ability
    if kind == "trait":
        unit = replace(unit, traits=(id_,))
    elif kind == "unit":
        unit = replace(unit, effects=rules.units[id_].effects, actions=rules.units[id_].actions)
    elif kind == "spell":
        unit = replace(unit, spells=(id_,))
        rules = replace(rules, spells={**rules.spells, id_: replace(rules.spells[id_], level=0)})
    elif kind == "artifact":
        # Its rating, traits and spells are priced by themselves, so wielding it changes no rating.
        whole = rules.artifacts[id_]
        bare = replace(whole, cost=2, traits=(), spells=(), rating=whole.rating and rating)
        rules = replace(rules, artifacts={**rules.artifacts, id_: bare})
    return replace(rules, units={**rules.units, PLAIN: plain, STAND_IN: unit})


class Ground:
    """An empty game on each tile. Cities are home to each side in turn."""

    def __init__(self, rules: Ruleset, troops: Sequence[str], ability: Ability, body: Body) -> None:
        self.rules, self.ability = _with_stand_in(rules, ability, body), ability
        self.troops, self.body = troops, body
        self.tiles: list[Opening] = []
        for tile in rules.tiles.values():
            cities = {
                hex_: city._replace(home=home, gold=_HOARD)
                for (hex_, city), home in zip(tile.board.cities.items(), cycle((US, THEM)))
            }
            board = replace(tile.board, cities=cities, tiles=0)
            game = Opening.empty(self.rules, board, [Seat(US, US), Seat(THEM, THEM)])
            game.add_to_pool(US, troops)
            self.tiles.append(game)

    def places(self, most: int, *, cities: bool = False) -> list[tuple[Opening, str]]:
        """Spread over the tiles, and the same for every ability."""
        every = [(t, h) for t in self.tiles for h in (t.board.cities if cities else t.board.hexes)]
        return [(tile, hex_) for tile, hex_ in spread(every, most) if open_to(tile, [hex_])]

    def add_stand_in(
        self, game: Opening, hex_: str, steps: int, entry: str | None = None
    ) -> Block | None:
        """None if it cannot be there, or be that strong."""
        block = game.new_block(STAND_IN, US, steps, "subject")
        trial = game.trial_block(STAND_IN, US, hex_)
        stands = game.stands(trial, hex_) and game.stands(trial, entry or hex_)
        if not stands or game.max_steps(trial) < steps:
            return None
        game.add_fighter(block, hex_, entry)
        if self.ability.kind == "artifact":
            arm(game, block.name, self.ability.id)
        return block

    def own_orders(self, game: ScriptedGame, block: str) -> list[Order]:
        """Those that the ability gives the stand-in now."""
        verbs = [verb for holder in self.ability.holders(self.rules) for verb in holder.actions]
        verbs += {"spell": ["cast"], "artifact": ["wield"]}.get(self.ability.kind, [])
        return [o for verb in verbs for o in game.legal_orders(US, verb=verb, block=block)]


def spread(items: Sequence[_T], most: int) -> list[_T]:
    count = min(most, len(items))
    return [items[at * len(items) // count] for at in range(count)]


def arm(game: Opening, carrier: str, kind: str) -> None:
    steps, hex_ = game.rules.artifacts[kind].steps, game.block(carrier).hex
    game.add_artifact(Artifact("carried", kind, US, hex_, steps, carrier))


def open_to(game: Opening, hexes: Iterable[str]) -> list[str]:
    """Those in which a block with no ability can stand."""
    return [hex_ for hex_ in hexes if game.stands(game.trial_block(PLAIN, US, hex_), hex_)]


def begin(game: Opening, turn: int) -> None:
    """Play through set-up, to the start of a turn of that number."""
    game.settle_control()
    game.run(lambda: default(game), until=lambda: game.turn)
    game.skip_to_turn(turn)


def default(game: ScriptedGame) -> Given:
    player = game.waiting_for[0]
    order = game.default_order(player)
    assert order is not None
    return player, order


def step_lead(game: ScriptedGame) -> int:
    return sum(b.steps if b.owner == US else -b.steps for b in game.blocks.values())
