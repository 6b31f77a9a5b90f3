"""Writing the common objectives, as effects that an author can read and change."""

from typing import NamedTuple

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from wkrules.board import Board
from wkrules.content import listed
from wkrules.documents import fold
from wkrules.documents.english import either
from wkrules.web.picture import Json
from wkrules.web.table import Refused
from wkrules.web.workshop.changes import changed, sound, unused
from wkrules.web.workshop.draft import Draft

_FORM = Draft202012Validator(
    {
        "properties": {
            "kind": {"enum": ["hold", "eliminate", "bring"]},
            "side": {"type": "string"},
            "where": {"type": ["string", "array", "null"], "items": {"type": "string"}},
            "block": {"type": ["string", "null"]},
            "needed": {"type": ["integer", "null"], "minimum": 1},
            "when": {"enum": ["any", "by", "end"]},
        },
        "required": ["kind", "side"],
        "if": {"properties": {"when": {"const": "by"}}, "required": ["when"]},
        "then": {"properties": {"turn": {"type": "integer", "minimum": 1}}, "required": ["turn"]},
    }
)


class _Where(NamedTuple):
    hexes: list[str]
    effect: str
    words: list[str]
    """Each hex as players know it, or the region's name alone."""
    is_region: bool


class _Goal(NamedTuple):
    id: str
    words: str
    condition: str
    figures: dict[str, int]


def add_objective(draft: Draft, form: Json) -> str:
    if fault := best_match(_FORM.iter_errors(form)):
        raise Refused(422, f"{'.'.join(map(str, fault.path)) or 'the objective'}: {fault.message}")
    if draft.board is None or draft.catalogue is None:
        raise Refused(422, "the map cannot be read, so mend its text first")
    goal, when = _goal(draft.board, form), form.get("when", "any")
    taken = [entry.key for entry in draft.catalogue.entries]
    id_ = unused(goal.id, taken).replace("-", "_")
    figures = goal.figures | ({"deadline": form["turn"]} if when == "by" else {})
    time = {"any": "", "by": " by the end of turn {deadline}", "end": " when the game ends"}[when]

    def entry(text: str, **condition: str) -> Json:
        keys = {"for": form["side"], "text": text, "figures": figures, **condition}
        keys["check"] = "game_end" if when == "end" else None
        return {key: value for key, value in keys.items() if value}

    wins = goal.condition + " and turn <= deadline" * (when == "by")
    entries = {id_: entry(f"{goal.words[0].upper()}{goal.words[1:]}{time}.", win=wins)}
    if form.get("forfeit") and when != "any":
        loses = "turn >= deadline and " * (when == "by") + f"not ({goal.condition})"
        missed = unused(f"{id_}_missed", taken).replace("-", "_")
        entries[missed] = entry(f"You do not {goal.words}{time}.", lose=loses)
    return sound(
        draft, changed(draft, [(["objectives", id_], one) for id_, one in entries.items()])
    )


def _goal(board: Board, form: Json) -> _Goal:
    if form["kind"] == "hold":
        return _hold(board, _where(board, form), form.get("needed"))
    if not form.get("block"):
        raise Refused(422, "choose a block for the objective")
    name, block = form["block"], form["block"].replace("-", "_")
    if form["kind"] == "eliminate":
        return _Goal(f"eliminate_{block}", f"eliminate {name}", f"{block}.eliminated", {})
    where = _where(board, form)
    there = f"in {where.effect}" if where.is_region or where.hexes[1:] else f"== {where.hexes[0]}"
    condition = f"{block}.on_map and {block}.hex {there}"
    verb = "have {} in {}" if form.get("when") == "end" else "bring {} to {}"
    return _Goal(f"bring_{block}", verb.format(name, either(where.words)), condition, {})


def _where(board: Board, form: Json) -> _Where:
    where = form.get("where")
    if isinstance(where, str) and (region := fold(where)) in board.regions:
        words = [where.replace("_", " ").replace("-", " ")]
        return _Where(list(board.regions[region]), region, words, True)
    hexes = [hex_ for hex_ in board.hexes if hex_ in listed(where)]
    if not hexes:
        raise Refused(422, "pick the objective's hexes on the map")
    names = {hex_: city.name for hex_, city in board.cities.items() if city.name}
    words = [f"{names[hex_]} ({hex_})" if hex_ in names else hex_ for hex_ in hexes]
    return _Where(hexes, f"[{', '.join(hexes)}]", words, False)


def _hold(board: Board, where: _Where, needed: int | None) -> _Goal:
    """A city is held by controlling it, and any other hex by standing in it."""
    hexes, is_one = where.hexes, len(where.hexes) == 1 and not where.is_region
    if needed and needed > len(hexes):
        raise Refused(422, f"no side can hold {needed} of {len(hexes)} hexes")
    hex_, are_cities = hexes[0] if is_one else "it", {one in board.cities for one in hexes}
    tests = [f"{hex_}.controller in player.allies"] * (True in are_cities)
    tests += [f"any({hex_}.blocks where it.owner in player.allies)"] * (False in are_cities)
    held = f"count({where.effect} where {' or '.join(tests)})"
    id_ = f"hold_{where.effect if where.is_region else hexes[0].lower() if is_one else 'hexes'}"
    if is_one:
        return _Goal(id_, f"hold {where.words[0]}", tests[0], {})
    words = either(where.words, "and")
    if needed and needed < len(hexes):
        some = f"hold {{needed}} of the hexes {'of ' * where.is_region}{words}"
        return _Goal(id_, some, f"{held} >= needed", {"needed": needed})
    whole = f"count({where.effect})" if where.is_region else len(hexes)
    return _Goal(id_, f"hold {'all of ' * where.is_region}{words}", f"{held} == {whole}", {})
