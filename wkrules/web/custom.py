"""A custom game from the start page's form, as the text of an ordinary scenario."""

from collections.abc import Iterator
from math import ceil, sqrt
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from wkrules.content import Entry, Pack
from wkrules.documents import fold
from wkrules.render.library import Library, open_library
from wkrules.render.lines import one_line
from wkrules.render.listings import pack_rows
from wkrules.scenario.seats import MAX_PLAYERS
from wkrules.web.picture import Json
from wkrules.web.table import Refused

_KINDS = {"armies": "army", "tiles": "tile", "sets": "set"}
_MOST_TILES = 2 * MAX_PLAYERS
_MOST = {"budget": 500, "turns": 100}


def offer() -> Json:
    """The shipped content that the form may choose from."""
    library = open_library()
    found: Json = {
        section: _rows(library, library.entries(kind)) for section, kind in _KINDS.items()
    }
    optional = (row for row in pack_rows(library) if not row["loaded"] and not row["needs"])
    found["house_rules"] = [
        {"id": row["id"], "pack": row["id"], "name": row["name"], "text": one_line(row["text"])}
        for row in optional
    ]
    return found | {"most_players": MAX_PLAYERS, "most_tiles": _MOST_TILES}


def entries_of(library: Library, pack: Pack, id_: str) -> Json:
    """What one of the host's packs adds to the form. `id_` is what the page calls the pack."""
    return {
        section: [
            row | {"id": f"{id_}/{row['id']}", "pack": id_, "from": pack.name}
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
        | {"name": library.name(entry), "text": one_line(library.text(entry))}
        for entry in entries
    ]


def _schema(offered: Json) -> Json:
    def one_of(section: str) -> Json:
        return {"enum": [row["id"] for row in offered[section]]}

    def table(**keys: Json) -> Json:
        return {"type": "object", "properties": keys, "required": list(keys)}

    def some(item: Json, least: int, most: int) -> Json:
        return {"type": "array", "items": item, "minItems": least, "maxItems": most}

    word = {"type": "string", "maxLength": 30}
    return table(
        players=some(table(name=word, team=word, army=one_of("armies")), 2, MAX_PLAYERS),
        tiles=some(
            table(tile=one_of("tiles"), home=word, turned={"type": "boolean"}), 1, _MOST_TILES
        ),
        sets=some(one_of("sets"), 0, 50),
        house_rules=some(one_of("house_rules"), 0, 50),
        **{key: {"type": "integer", "minimum": 1, "maximum": most} for key, most in _MOST.items()},
    )


def scenario_text(form: Any, offered: Json) -> tuple[str, list[str]]:
    """With the ids of the host's packs that it needs, which it does not name."""
    if fault := best_match(Draft202012Validator(_schema(offered)).iter_errors(form)):
        where = ".".join(map(str, fault.absolute_path)) or "custom"
        if where in _MOST:
            raise Refused(422, f"{where} must be a whole number from 1 to {_MOST[where]}")
        raise Refused(422, f"{where}: {fault.message[:300]}")
    names = [player["name"] for player in form["players"]]
    if len({*map(fold, names)} - {""}) < len(names):
        raise Refused(422, "each player needs a name of their own")
    if len({fold(player["team"] or player["name"]) for player in form["players"]}) < 2:
        raise Refused(422, "all the players are on one team, and so have no enemy")
    if homeless := [name for name in names if all(t["home"] != name for t in form["tiles"])]:
        raise Refused(422, f"{homeless[0]} needs a home tile")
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
        "name": "Custom game",
        "text": f"Each player raises an army in secret with {form['budget']} gold.",
        "packs": list(dict.fromkeys(row["pack"] for row in rows if "from" not in row)),
        "rules": {"budget": int(form["budget"]), "turns": int(form["turns"])},
        "map": {"tiles": [tiles_and_gaps[at : at + across] for at in range(0, len(tiles), across)]},
        "players": {
            p["name"]: {"army": full["armies"][p["army"]]}
            | ({"team": p["team"]} if p["team"] else {})
            for p in form["players"]
        },
    }
    text = yaml.safe_dump(scenario, sort_keys=False, allow_unicode=True)
    return text, [row["pack"] for row in rows if "from" in row]
