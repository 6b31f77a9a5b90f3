"""What lasts for a time: grants, scouting, conjuring, converting, cards and changes to the map."""

from collections.abc import Sequence
from itertools import filterfalse
from math import inf
from typing import Any

from wkrules.board import Board
from wkrules.engine.model.piles import on_table
from wkrules.engine.model.world import World
from wkrules.engine.pieces.cards import discard
from wkrules.engine.pieces.control import update_control
from wkrules.engine.pieces.footing import has_footing, is_stranded
from wkrules.engine.pieces.losses import eliminate
from wkrules.engine.pieces.placing import disband, end_claims, set_claims, store, without_durations

DURATIONS = ("round", "battle", "turn", "next_turn", "good")
"""Between the last two come `3 turns`, `4 turns` and so on."""
_AWAITING = {"round": "next_round", "battle": "next_battle"}
"""How long a change to the map lasts when it is made outside battle: for the one at its place."""
_LENGTHS = {"round": -3, "battle": -2, "next_round": -1, "next_battle": 0}
_LENGTHS |= {"turn": 1, "next_turn": 2}


def for_turns(count: int) -> str:
    """This turn counts as the first."""
    return "turn" if count <= 1 else "next_turn" if count == 2 else f"{count} turns"


def _length(lasts: str) -> float:
    """In turns."""
    if lasts == "good":
        return inf
    return _LENGTHS[lasts] if lasts in _LENGTHS else int(lasts.split()[0])


def change_map(world: World, what: str, values: dict[Any, Any], lasts: str) -> None:
    """Set the `terrain`, `hexside`, `city`, `site` or one `feature` at each place."""
    if not values:
        return
    state = world.state
    until = lasts if state.revealed else _AWAITING.get(lasts, lasts)
    length = _length(until)
    world.spent += 100 + len(world.board.hexes) // 2 + len(state.changes) + len(values)
    kept = [
        c for c in state.changes if c[0] != what or c[1] not in values or _length(c[3]) > length
    ]
    state.changes = (*kept, *((what, where, value, until) for where, value in values.items()))
    _map_changed(world, [(what, where, lasts) for where in values])


def expire(world: World, duration: str, hex_: str | None = None) -> None:
    """End all that lasts this long or less: for the blocks of one battle, or for all."""
    state, ended = world.state, DURATIONS[: DURATIONS.index(duration) + 1]
    for block in world.blocks_at(hex_) if hex_ else list(state.blocks.values()):
        if block.conjured in ended:
            disband(world, block)
        elif block.grants or block.scouted or block.wielding or block.claims:
            end_claims(world, without_durations(world, block, ended), ended)
    for block in () if hex_ else [block for block in state.off_map.values() if block.claims]:
        end_claims(world, block, ended)

    def is_over(change: tuple[str, Any, Any, str]) -> bool:
        _, where, _, lasts = change
        if lasts not in _AWAITING.values():
            return lasts in ended
        hexes = (where,) if isinstance(where, str) else where
        return lasts.removeprefix("next_") in ended and (hex_ is None or hex_ in hexes)

    if over := [(change[0], change[1], None) for change in filter(is_over, state.changes)]:
        state.changes = tuple(filterfalse(is_over, state.changes))
        _map_changed(world, over)
    if marks := state.card_marks:
        discard(world, [one.card for one in on_table(world) if marks[one.card].lasts in ended])
    if duration == "turn":
        _turn_over(world)


def _turn_over(world: World) -> None:
    """Whatever lasts for some turns has one fewer left."""

    def sooner(lasts: str) -> str:
        return for_turns(int(length) - 1) if 1 < (length := _length(lasts)) < inf else lasts

    state = world.state
    if state.changes:
        state.changes = tuple((*change[:3], sooner(change[3])) for change in state.changes)
    if state.card_marks:
        state.card_marks = {
            card: mark._replace(lasts=mark.lasts and sooner(mark.lasts))
            for card, mark in state.card_marks.items()
        }
    for block in list(state.blocks.values()):
        if block.grants or block.scouted or block.conjured:
            grants = tuple(grant._replace(lasts=sooner(grant.lasts)) for grant in block.grants)
            scouted = tuple((side, sooner(lasts)) for side, lasts in block.scouted)
            conjured = block.conjured and sooner(block.conjured)
            store(world, block._replace(grants=grants, scouted=scouted, conjured=conjured))
    for block in (*state.blocks.values(), *state.off_map.values()):
        if block.claims:
            set_claims(world, block, [(player, sooner(lasts)) for player, lasts in block.claims])


def _map_changed(world: World, places: Sequence[tuple[str, Any, str | None]]) -> None:
    state = world.state
    places = list(dict.fromkeys(map(_whole_hexside, places)))
    beside = {hex_ for what, where, _ in places if what == "hexside" for hex_ in where}
    standing = [
        b for hex_ in sorted(beside) for b in world.blocks_at(hex_) if has_footing(world, b)
    ]
    before, former = world.board, world.board.cities
    world.refresh_board()
    world.unsettled.update(state.blocks)
    for block in standing:
        if not has_footing(world, block):
            store(world, block._replace(lodged=True))
    board = world.board
    for what, where, lasts in places:
        place, value = _as_shown(board, what, where)
        data = {"what": what, "where": place, "value": value, "lasts": lasts}
        if what == "hexside" and len(features := board.features(*where)) > 1:
            data |= {"value": features[0], "features": list(features)}
        if what == "city" and value and where in former and former[where].home != value["home"]:
            data["former_home"] = former[where].home
        world.emit("map", data)
        if what == "terrain" and value != before.terrain[where]:
            for block in world.blocks_at(where):
                if is_stranded(world, store(world, block._replace(lodged=False))):
                    eliminate(world, block, "stranded")
        elif what == "city" and value is None:
            state.control.pop(where, None)
            state.gold.pop(where, None)
        elif what == "city":
            state.control.setdefault(where, None)
            state.gold.setdefault(where, 0)
            update_control(world, where)


def _whole_hexside(change: tuple[str, Any, str | None]) -> tuple[str, Any, str | None]:
    what, where, lasts = change
    return ("hexside", where[:2], lasts) if what == "feature" else change


def _as_shown(board: Board, what: str, where: Any) -> tuple[str, Any]:
    if what == "hexside":
        return "-".join(where), board.hexsides.get(where)
    if what == "site":
        return where[0], list(board.sites.get(where[0], ()))
    if what == "city" and (city := board.cities.get(where)):
        return where, {"name": city.name, "value": city.value, "home": city.home}
    return where, board.terrain[where] if what == "terrain" else None
