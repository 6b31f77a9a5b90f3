"""A custom game from the start page's form, as the text of an ordinary scenario."""

import re
from collections.abc import Iterator
from functools import cache
from math import ceil, sqrt
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from wkrules.content import Entry, Pack, listed
from wkrules.content.kinds import HEX
from wkrules.content.packs import BASE_PACK, house_rules, read_pack
from wkrules.documents import CopiedFiles, Problems, fold
from wkrules.effects import NUMBER
from wkrules.effects.limits import MAX_NUMBER
from wkrules.engine import View, name_fault
from wkrules.messages import Message, in_english
from wkrules.render.library import Library, open_library
from wkrules.render.lines import prose
from wkrules.scenario.loading import LoadedScenario, load_content
from wkrules.scenario.seats import MAX_PLAYERS
from wkrules.translating.headings import words_of
from wkrules.web.forms import explanation, option_row
from wkrules.web.picture import Json
from wkrules.web.table import Refused

_KINDS = {"armies": "army", "tiles": "tile", "sets": "set"}
_MOST_TILES = 2 * MAX_PLAYERS
_SPARE = ("target", "options")
"""The keys that a form may leave out."""
_MOST = {"budget": 500, "turns": 100, "target": 1000}


@cache
def _shipped() -> tuple[Library, dict[Path, Pack]]:
    optional = {path: read_pack(path, Problems()) for path in house_rules().values()}
    return open_library(), {path: pack for path, pack in optional.items() if not pack.needs}


def offer() -> Json:
    """The shipped content that the form may choose from."""
    english, optional = _shipped()
    library = english.shown()
    found: Json = {
        section: _rows(library, library.entries(kind)) for section, kind in _KINDS.items()
    }
    found["house_rules"] = [_house_rule(path, pack) for path, pack in optional.items()]
    return found | {"most_players": MAX_PLAYERS, "most_tiles": _MOST_TILES}


def _house_rule(path: Path, pack: Pack) -> Json:
    words = words_of([path])
    row = {"id": pack.id, "pack": pack.id, "name": words.word(pack.name)}
    return row | {"text": explanation(pack, words)}


def own_pack(source: str, id_: str) -> Json:
    """One of the host's packs, and what it adds to the form. `id_` is what the page calls it."""
    files = CopiedFiles()
    library = Library(*load_content([source], Problems(), copy=files), files=files).shown()
    pack = next(pack for pack in library.catalogue.packs if pack.asked_as)
    name, text = map(library.rules.phrases.word, (pack.name, pack.text))
    return {"name": name, "text": prose(text)} | {
        section: [
            row | {"id": f"{id_}/{row['id']}", "pack": id_, "from": name}
            for row in _rows(library, [one for one in library.entries(kind) if one.pack is pack])
        ]
        for section, kind in _KINDS.items()
    }


def with_packs(offered: Json, packs: list[Json]) -> Json:
    """The offer, with the host's packs and their entries."""
    more = {key: offered[key] + [row for p in packs for row in p.get(key, ())] for key in _KINDS}
    headers = [{key: pack[key] for key in pack if key not in _KINDS} for pack in packs]
    return offered | more | {"packs": headers}


def words_in(form: Any, depth: int = 3) -> Iterator[str]:
    """Of a form that is yet to be checked."""
    if isinstance(form, str):
        yield form
    elif depth and isinstance(form, (list, dict)):
        for part in form.values() if isinstance(form, dict) else form:
            yield from words_in(part, depth - 1)


def _rows(library: Library, entries: list[Entry]) -> list[Json]:
    return [
        {"id": entry.id, "full_id": entry.full_id, "pack": entry.pack.id}
        | {
            "name": library.name(entry),
            "text": _text(library, entry),
        }
        for entry in entries
    ]


def _text(library: Library, entry: Entry) -> str:
    """A set with no text of its own says what it holds."""
    if (text := library.text(entry)) or entry.kind != "set":
        return prose(text)
    rules = library.rules
    pieces = [piece for part in rules.sets[entry.id].blocks.values() for piece in part]
    names = list(dict.fromkeys(rules.piece(piece).name for piece in pieces))
    id_ = "custom.large_set" if names[6:] else "custom.set"
    return str(Message(id_, count=len(pieces), names=names[:6]))


def _options(loaded: LoadedScenario) -> list[Json]:
    """Those that house rules and added packs declare. A hex is chosen from a list, cities first."""
    catalogue, board = loaded.catalogue, loaded.config.board
    words = words_of(loaded.files.wholes(), loaded.files)
    cities = {
        hex_: str(Message("name.city", city=words.word(city.name), hex=hex_))
        for hex_, city in board.cities.items()
    }
    hexes = [*cities.items(), *((hex_, hex_) for hex_ in board.hexes if hex_ not in cities)]
    rows = [
        option_row(catalogue, entry, declared, loaded.table, words)
        for entry, declared in catalogue.of_kind("option")
        if entry.pack.id != BASE_PACK
    ]
    return [row | {"choices": hexes} if row["type"] == HEX.name else row for row in rows]


def options_that_fit(form: Json, loaded: LoadedScenario) -> Json:
    """The form keeps what it chose for a house rule, player or tile that has since gone."""
    fitting = {}
    for row in _options(loaded):
        value, choices = form.get("options", {}).get(row["id"]), dict(row.get("choices", ()))
        if "choices" in row:
            kept = [one for one in listed(value) if one in choices]
            value = kept if row["many"] else next(iter(kept), None)
        elif row["type"] == NUMBER.name:
            _check_numbers(row, listed(value))
        if value is not None:
            fitting[row["id"]] = value
    return fitting


def _check_numbers(option: Json, values: list[Any]) -> None:
    least = -MAX_NUMBER if option["minimum"] is None else option["minimum"]
    most = MAX_NUMBER if option["maximum"] is None else option["maximum"]
    for word in map(str, values):
        if not (re.fullmatch(r"[-+]?[0-9]{1,20}", word) and least <= int(word) <= most):
            why = Message("custom.option_range", option=option["name"], least=least, most=most)
            raise Refused(422, why)


def rules_of(loaded: LoadedScenario, opening: View) -> Json:
    """The target and the options as they stand, and a better target if a side starts on it."""
    target, scores = loaded.config.victory_points, opening.scores
    found: Json = {"target": target, "options": _options(loaded), "head_start": None}
    side, best = max(scores.items(), key=lambda pair: pair[1])
    if target is not None and best >= target:
        total = sum(city.value for city in opening.cities.values())
        better = best + max(1, ceil((total - best) / 2))
        found["head_start"] = {"side": side, "score": best, "better": better}
    return found


def _schema(offered: Json) -> Json:
    def one_of(section: str) -> Json:
        return {"enum": [row["id"] for row in offered[section]]}

    def table(**keys: Json) -> Json:
        return {
            "type": "object",
            "properties": keys,
            "required": [k for k in keys if k not in _SPARE],
        }

    def some(item: Json, least: int, most: int) -> Json:
        return {"type": "array", "items": item, "minItems": least, "maxItems": most}

    word = {"type": "string", "maxLength": 30}
    one = {"type": ["string", "integer", "boolean", "null"]}
    return table(
        players=some(table(name=word, team=word, army=one_of("armies")), 2, MAX_PLAYERS),
        tiles=some(
            table(tile=one_of("tiles"), home=word, turned={"type": "boolean"}), 1, _MOST_TILES
        ),
        sets=some(one_of("sets"), 0, 50),
        house_rules=some(one_of("house_rules"), 0, 50),
        options={"type": "object", "additionalProperties": {"anyOf": [one, some(one, 0, 999)]}},
        **{key: {"type": "integer", "minimum": 1, "maximum": most} for key, most in _MOST.items()},
    )


def scenario_text(form: Any, offered: Json, options: Json) -> tuple[str, list[str]]:
    """With the ids of the host's packs that it needs, which it does not name."""
    if fault := best_match(Draft202012Validator(_schema(offered)).iter_errors(form)):
        where = ".".join(map(str, fault.absolute_path)) or "custom"
        if where in _MOST:
            raise Refused(422, Message(f"custom_range.{where}", most=_MOST[where]))
        raise Refused(422, f"{where}: {fault.message[:300]}")
    names = [player["name"] for player in form["players"]]
    if len({*map(fold, names)} - {""}) < len(names):
        raise Refused(422, Message("custom.same_names"))
    teams = {player["team"] for player in form["players"]} - {""}
    side_of = {fold(p["name"]): fold(p["team"] or p["name"]) for p in form["players"]}
    if len({*side_of.values()}) < 2:
        raise Refused(422, Message("custom.one_team"))
    if unfit := next(filter(None, map(name_fault, [*names, *sorted(teams)])), None):
        raise Refused(422, unfit)
    for team in sorted(teams):
        if side_of.get(fold(team), fold(team)) != fold(team):
            raise Refused(422, Message("custom.team_name", team=team))
    if homeless := [name for name in names if all(t["home"] != name for t in form["tiles"])]:
        raise Refused(422, Message("custom.homeless", player=homeless[0]))
    chosen = {
        "armies": [player["army"] for player in form["players"]],
        "tiles": [tile["tile"] for tile in form["tiles"]],
        "sets": form["sets"],
        "house_rules": form["house_rules"],
    }
    rows = [row for key, ids in chosen.items() for row in offered[key] if row["id"] in ids]
    full = {key: {row["id"]: row["full_id"] for row in offered[key]} for key in _KINDS}
    tiles = [
        {key: t[key] for key in ("home", "turned") if t[key]} | {"tile": full["tiles"][t["tile"]]}
        for t in form["tiles"]
    ]
    across = ceil(sqrt(len(tiles)))
    tiles_and_gaps = [*tiles, *["none"] * (-len(tiles) % across)]
    scenario = {
        "format": 1,
        "name": in_english(Message("custom.name")),
        "text": in_english(Message("custom.story", gold=int(form["budget"]))),
        "packs": list(dict.fromkeys(row["pack"] for row in rows if "from" not in row)),
        "rules": {"budget": int(form["budget"]), "turns": int(form["turns"])}
        | ({"victory_points": int(form["target"])} if "target" in form else {})
        | options,
        "map": {"tiles": [tiles_and_gaps[at : at + across] for at in range(0, len(tiles), across)]},
        "players": {
            p["name"]: {"army": full["armies"][p["army"]]}
            | ({"team": p["team"]} if p["team"] else {})
            for p in form["players"]
        },
    }
    text = yaml.safe_dump(scenario, sort_keys=False, allow_unicode=True)
    return text, [row["pack"] for row in rows if "from" in row]
