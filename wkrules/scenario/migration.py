"""Turns the JSON of a save from an earlier release into today's format.

The names here are those of the two formats, and must not follow the code when it is renamed.
"""

from typing import Any

from wkrules.scenario import standalone

Json = dict[str, Any]

_TAGS = {
    "Artifact": "artifact",
    "Battle": "battle",
    "Block": "block",
    "City": "city",
    "Grant": "grant",
    "Outcome": "outcome",
    "Record": "record",
    "Screen": "screen",
    "State": "state",
    "Arming": "arming",
    "BuildPhase": "build_phase",
    "Building": "building",
    "Casting": "casting",
    "CombatPhase": "combat_phase",
    "Fighting": "battle_loop",
    "Fire": "pending_trigger",
    "Hits": "hits",
    "MovePhase": "move_phase",
    "Moving": "player_move",
    "Mustering": "setup_phase",
    "Overstack": "overstack",
    "Play": "turn_loop",
    "Regrouping": "regrouping",
    "Resume": "pending_body",
    "Round": "round",
    "Rout": "rout",
    "TakeSides": "take_sides",
}
_TURN_STAGES = {
    "setup": ["setup_start", "raising", "game_start", "stacking"],
    "initiative": ["initiative"],
    "start": ["reinforcements", "turn_start"],
    "move": ["moves"],
    "combat": ["battles"],
    "build": ["builds"],
    "end": ["turn_end", "expiry", "stacking", "victory"],
    "between": [],
}
_ROUND_STAGES = ["round_start", "arming", "turns"]
_TALLY_SETS = {"moved": "moved", "arrived": "arrived", "cast": "casts", "secret": "secret_changes"}
_TALLY_TABLES = {
    "acted": "actions",
    "attacked": "attacks",
    "builder": "builders",
    "held": "port_holders",
    "port": "voyages",
    "retreated": "retreats",
    "spent": "gold_spent",
    "wielded": "wielded",
}


def upgrade(data: Json) -> Json:
    """`data` is not changed."""
    return _from_format_1(data) if data["format"] == 1 else data


def _from_format_1(data: Json) -> Json:
    state = _retagged(data["state"])
    state["occupants"], state["aura_blocks"] = state.pop("tenure"), state.pop("far_reaching")
    state["this_turn"] = _this_turn(state.pop("tally")["pairs"])
    for frame in state["stack"]:
        if frame["$"] == "turn_loop":
            frame["stage"] = [*_TURN_STAGES[state["phase"]], "next_phase"][frame["stage"]]
        elif frame["$"] == "round":
            frame["stage"] = _ROUND_STAGES[frame["stage"]]
    rules, steps = _as_files(data["rules"]), _retagged(data["steps"])
    return data | {"format": 2, "rules": rules, "state": state, "steps": steps}


def _as_files(rules: Json) -> Json:
    """Format 1 kept the documents as plain data, without their files' names or text."""
    documents = standalone.laid_out(rules)
    folders: dict[str, list[str]] = {}
    links: dict[str, dict[str, str]] = {}
    for name, document in documents.items():
        if folder := name.rpartition("/")[0]:
            folders.setdefault(folder, []).append(name)
        else:
            links[name] = {pack: pack.removeprefix("./") for pack in document.get("packs", ())}
            if parent := document.get("extends"):
                links[name][parent] = parent
    return {
        "main": standalone.SCENARIO_FILE,
        "added_packs": [],
        "armies": {},
        "files": {name: standalone.as_text(document) for name, document in documents.items()},
        "folders": folders,
        "links": links,
        "began_in_format_1": True,
    }


def _retagged(data: Any) -> Any:
    """Format 1 named a record by its Python class."""
    if isinstance(data, list):
        return [_retagged(item) for item in data]
    if isinstance(data, dict):
        return {key: _TAGS[item] if key == "$" else _retagged(item) for key, item in data.items()}
    return data


def _this_turn(tally: list[Any]) -> Json:
    """Format 1 kept all that was done in a turn in one table, keyed by a word and its subjects."""
    fields: Json = {"$": "this_turn"}
    for (word, *subjects), value in tally:
        key = subjects if len(subjects) > 1 else subjects[0]
        if word in _TALLY_SETS:
            fields.setdefault(_TALLY_SETS[word], {"set": []})["set"].append(key)
        else:
            fields.setdefault(_TALLY_TABLES[word], {"pairs": []})["pairs"].append([key, value])
    return fields
