"""A custom game from the start page's form, as the text of an ordinary scenario."""

from math import ceil, sqrt
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from wkrules.content.kinds import SECTIONS
from wkrules.documents import fold
from wkrules.render.library import open_library
from wkrules.render.lines import one_line
from wkrules.render.listings import entry_rows, pack_rows
from wkrules.scenario.seats import MAX_PLAYERS
from wkrules.web.picture import Json
from wkrules.web.table import Refused

_MOST_TILES = 2 * MAX_PLAYERS
_MOST = {"budget": 500, "turns": 100}


def offer() -> Json:
    """All that the form may choose from: shipped content, and nothing else."""
    library = open_library()
    found: Json = {
        section: [_offered(row, row["pack"]) for row in entry_rows(library, SECTIONS[section])]
        for section in ("armies", "tiles", "sets")
    }
    optional = (row for row in pack_rows(library) if not row["loaded"] and not row["needs"])
    found["house_rules"] = [_offered(row, row["id"]) for row in optional]
    return found | {"most_players": MAX_PLAYERS, "most_tiles": _MOST_TILES}


def _offered(row: Json, pack: str) -> Json:
    return {"id": row["id"], "pack": pack, "name": row["name"], "text": one_line(row["text"])}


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


def scenario_text(form: Any, offered: Json) -> str:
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
    packs = [row["pack"] for key, ids in chosen.items() for row in offered[key] if row["id"] in ids]
    tiles = [{key: t[key] for key in ("tile", "home", "turned") if t[key]} for t in form["tiles"]]
    across = ceil(sqrt(len(tiles)))
    tiles_and_gaps = [*tiles, *["none"] * (-len(tiles) % across)]
    scenario = {
        "format": 1,
        "name": "Custom game",
        "text": f"Each player raises an army in secret with {form['budget']} gold.",
        "packs": list(dict.fromkeys(packs)),
        "rules": {"budget": int(form["budget"]), "turns": int(form["turns"])},
        "map": {"tiles": [tiles_and_gaps[at : at + across] for at in range(0, len(tiles), across)]},
        "players": {
            p["name"]: {key: p[key] for key in ("army", "team") if p[key]} for p in form["players"]
        },
    }
    return yaml.safe_dump(scenario, sort_keys=False, allow_unicode=True)
