"""What the panes' forms show: the scenario's keys, and the choices that its packs give."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from wkrules import shipped
from wkrules.board import read_hexes
from wkrules.content import Catalogue, Entry, listed
from wkrules.content.card_text import name_of
from wkrules.content.kinds import HEX, PIECES
from wkrules.content.packs import SCENARIO_PACK
from wkrules.documents import Problems, Table, fold
from wkrules.render.lines import one_line
from wkrules.scenario.forces import WAYS_ON
from wkrules.scenario.roster import names_of
from wkrules.web.forms import choices_of, option_row
from wkrules.web.picture import Json, digest
from wkrules.web.workshop.draft import Draft
from wkrules.web.workshop.packs import packs_in_use


def outline(draft: Draft) -> Json | None:
    table, catalogue = draft.table, draft.catalogue
    if draft.kind != "scenario":
        return None
    if table is None:
        return {"unfit": "The file cannot be read as it is. Mend the mistakes under the map first."}
    if "chapters" in table:
        return {"unfit": "This is a campaign. Open a chapter's own file to change or try it."}
    players = [_player(draft, *pair) for pair in table.get("players", {}).items()]
    found = {
        "version": digest(draft.text),
        "name": table.get("name"),
        "text": table.get("text"),
        "players": players,
        "artifacts": list(_artifacts(table)),
        "played": list(draft.loaded.config.played) if draft.loaded else [],
        "scripted": "script" in table or "setup" in table,
        "packs": packs_in_use(draft),
        "keys": _schema_keys(),
    }
    if catalogue is None:
        return found | {key: [] for key in ("pieces", "armies", "options", "objectives")}
    return found | {
        "pieces": list(_pieces(catalogue)),
        "armies": [{"id": id_, "name": name} for id_, name in choices_of(catalogue, "army")],
        "options": [_option(draft, catalogue, *pair) for pair in catalogue.of_kind("option")],
        "objectives": [_objective(draft, *pair) for pair in catalogue.of_kind("objective")],
    }


@cache
def _schema_keys() -> Json:
    """Each key's description, limits and words."""
    scenario, pack = (
        json.loads((shipped.SCHEMAS / f"{name}.schema.json").read_bytes())["$defs"]
        for name in ("scenario", "pack")
    )
    kinds = {"player": scenario, "block": scenario, "objective": pack}
    return {kind: schema[kind]["properties"] for kind, schema in kinds.items()}


def _place(draft: Draft, value: Any) -> Json | None:
    """Hexes as they are written, and one by one."""
    if not value or not isinstance(value, (str, list)) or draft.board is None:
        return None
    hexes = read_hexes(value, draft.board, Problems())  # type: ignore[arg-type]
    return {"words": ", ".join(listed(value)), "hexes": hexes}


def _player(draft: Draft, name: str, player: Table) -> Json:
    blocks = []
    for called, block in player.get("blocks", {}).items():
        way = next((way for way in WAYS_ON if block.get(way)), None)
        blocks.append(
            {key: block.get(key) for key in ("unit", "steps", "count", "turn")}
            | {"name": called, "names": names_of(called, block), "way": way}
            | {"place": _place(draft, way and block[way])}
        )
    return {key: player.get(key) for key in ("team", "budget", "seat", "colour")} | {
        "name": name,
        "army": listed(player.get("army")),
        "ground": _place(draft, player.get("ground")),
        "blocks": blocks,
        "pool": dict(player.get("pool", {})),
    }


def _artifacts(table: Table) -> Iterator[Json]:
    players = [(["players", name], one) for name, one in table.get("players", {}).items()]
    for path, holder in [([], table), *players]:
        for name, artifact in holder.get("artifacts", {}).items():
            keys = {key: artifact.get(key) for key in ("artifact", "at", "carrier")}
            yield keys | {"name": name, "path": [*path, "artifacts", name]}


def _name(entry: Entry) -> str:
    return name_of(entry.key, entry.table or {})


def _pieces(catalogue: Catalogue) -> Iterator[Json]:
    """From the entries as written, since a file with a mistake has no compiled rules."""
    lists = [(army.id, table.get("blocks", {})) for army, table in catalogue.of_kind("army")]
    for _, table in catalogue.of_kind("set"):
        lists += table.get("blocks", {}).items()
    fielded = [(army, {fold(id_).rpartition(".")[2] for id_ in ids}) for army, ids in lists]
    for kind in PIECES:
        for entry, table in catalogue.of_kind(kind):
            facts = [f"{table[key]} {words}" for key, words in _FACTS.items() if key in table]
            yield {
                "id": entry.id,
                "kind": kind,
                "name": _name(entry),
                "text": one_line(table.get("text", "")),
                "steps": table.get("steps"),
                "facts": ", ".join(fact.strip() for fact in facts),
                "group": entry.pack.name or "This scenario",
                "armies": [army for army, ids in fielded if fold(entry.key) in ids],
            }


_FACTS = {"combat": "", "steps": "steps", "cost": "gold"}


def _option(draft: Draft, catalogue: Catalogue, entry: Entry, declared: Table) -> Json:
    assert draft.table is not None
    found = option_row(catalogue, entry, declared, draft.table)
    if found["type"] == HEX.name:
        found["place"] = _place(draft, found["value"] or found["usual"])
    return found


def _objective(draft: Draft, entry: Entry, table: Table) -> Json:
    """`own` is its path, if this file has it."""
    assert draft.table is not None
    own = None
    if entry.pack.id == SCENARIO_PACK and draft.is_here(entry.key.place.source.path):
        is_top = entry.key in draft.table.get("objectives", ())
        own = ["objectives", entry.key] if is_top else ["content", "objectives", entry.key]
    figures = {k: v for k, v in table.get("figures", {}).items() if str(v).isdecimal()}
    found = {key: table.get(key) for key in ("text", "for", "win", "lose", "check")}
    if draft.loaded and not own:
        found["text"] = draft.loaded.config.rules.objectives[entry.id].text
    return found | {"id": entry.id, "name": _name(entry), "own": own, "figures": figures}
