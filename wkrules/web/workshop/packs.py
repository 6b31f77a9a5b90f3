"""The packs that a scenario uses, those that it could, and adding and removing them."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from wkrules import shipped
from wkrules.content import Pack
from wkrules.content.card_text import name_of
from wkrules.content.packs import BASE_PACK, SCENARIO_PACK, read_pack, shipped_packs
from wkrules.content.requirements import path_from, split_requirement
from wkrules.documents import InvalidFile, Problems, fold
from wkrules.web.forms import explanation
from wkrules.web.guards import text_in
from wkrules.web.picture import Json
from wkrules.web.shelf import Shelf
from wkrules.web.table import Refused
from wkrules.web.workshop.changes import changed, edited, own_keys, table_of
from wkrules.web.workshop.draft import Draft
from wkrules.web.workshop.session import Workshop


def _row(pack: Pack) -> Json:
    return {"id": pack.id, "name": pack.name, "text": explanation(pack), "needs": pack.needs}


def _offered(path: Path, written: str, group: str) -> Json:
    pack = read_pack(path, Problems())
    armies = [army for part in pack.documents for army in part.get("armies", {}).items()]
    named = [{"id": id_, "name": name_of(id_, army)} for id_, army in armies]
    return _row(pack) | {"written": written, "group": group, "armies": named}


@cache
def _shipped() -> list[Json]:
    """Grouped by their folders."""
    return [
        _offered(path, id_, path.relative_to(shipped.CONTENT).parts[0])
        for id_, path in shipped_packs().items()
    ]


def offer(workshop: Workshop, body: Json) -> Json:
    """The packs of `--pack` and of the workshop's folder, and then the shipped ones."""
    own: dict[str, Json] = {}
    for kind, path, _ in Shelf(workshop.folder, workshop.packs).search().items:
        with suppress(InvalidFile):
            if kind == "pack" and path not in shipped_packs().values():
                row = _offered(path, path_from(workshop.file.path.parent, path), "your own")
                own.setdefault(row["id"], row)
    return {"packs": [*own.values(), *(row for row in _shipped() if row["id"] not in own)]}


def _listed_at(draft: Draft, pack: Pack) -> int | None:
    """Its place in this file's own `packs`."""
    written = own_keys(draft.text).get("packs")
    for at, requirement in enumerate(written if isinstance(written, list) else ()):
        name = split_requirement(str(requirement))[0]
        path = draft.files.find(name, draft.path)
        paths = [path, path.parent] if path and path.name == "pack.yaml" else [path]
        same = pack.path and draft.files.identity(pack.path) in (
            draft.files.identity(one) for one in paths if one
        )
        if same or fold(name) == fold(pack.id):
            return at
    return None


def _in_use(draft: Draft) -> list[Pack]:
    packs = draft.catalogue.packs if draft.catalogue else []
    return [pack for pack in packs if pack.id != SCENARIO_PACK]


def packs_in_use(draft: Draft) -> list[Json]:
    """`held` says why one cannot be taken out."""
    rows, packs = [], _in_use(draft)
    for pack in packs:
        held = ""
        if needer := next((other for other in packs if pack in other.requires), None):
            held = f"{needer.name} needs it."
        elif _listed_at(draft, pack) is None:
            held = "It is loaded without being listed in this file."
        rows.append(_row(pack) | {"held": held})
    return rows


def add_pack(draft: Draft, command: Json) -> str:
    pack = text_in(command, "pack")
    if "packs" in table_of(draft):
        return edited(draft, draft.text, op="append", path=["packs"], value=pack)
    return changed(draft, [(["packs"], [BASE_PACK, pack])])


def remove_pack(draft: Draft, command: Json) -> str:
    """The values given to its options go with it."""
    pack = next((one for one in _in_use(draft) if one.id == command.get("pack")), None)
    at = pack and _listed_at(draft, pack)
    if at is None or draft.catalogue is None:
        raise Refused(422, "this file does not list that pack")
    text = edited(draft, draft.text, op="remove", path=["packs", at], prune=1)
    for entry, _ in draft.catalogue.of_kind("option"):
        if entry.pack is pack:
            text = edited(draft, text, op="remove", path=["rules", entry.id], prune=1)
    return text
