"""The new games that the start page offers, and loading the one that it asks for."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from time import monotonic
from typing import Any

from wkrules.documents import InvalidFile, Problems, UnsavedFiles, printable
from wkrules.errors import WkrulesError
from wkrules.messages import ENGLISH, Language, Message, speaking, spoken
from wkrules.render.lines import quoted
from wkrules.render.listings import scenario_row
from wkrules.scenario.checking import pack_name
from wkrules.scenario.loading import LoadedScenario, load
from wkrules.web import custom
from wkrules.web.picture import Json
from wkrules.web.shelf import Item, Shelf
from wkrules.web.table import Refused
from wkrules.web.titles import games, headed, shipped_words

PATIENCE = 2.0
"""Seconds spent loading the host's files for one listing. The rest are loaded when chosen."""


@lru_cache(maxsize=16)
def _offer(language: Language) -> Json:
    """`language` is the one being spoken."""
    return custom.offer()


@cache
@speaking(ENGLISH)
def _scenarios() -> list[Json]:
    rows = [scenario_row(path, playable=True) for path in games().values()]
    rows.sort(key=lambda row: (len(row["players"]), row["name"]))
    return [{key: row[key] for key in ("id", "name", "text", "players")} for row in rows]


class Offers:
    """Shipped content is read once, and the host's own afresh each time."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def listing(self) -> Json:
        word, (items, is_whole) = shipped_words().word, self._shelf.search()
        shipped = [
            row | {"name": word(row["name"]), "text": quoted(word(row["text"]))}
            for row in _scenarios()
        ]
        offer, deadline = _offer(spoken()), monotonic() + PATIENCE
        rows = {}
        for item in sorted(items, key=lambda item: (not item.is_given, item.kind)):
            # A pack's folder is read whole, and this one was too large even to search.
            is_vast = item.path == self._shelf.folder and not is_whole
            rows[item] = _row(item) if monotonic() < deadline and not is_vast else _unread(item)
        own = [rows[item] for item in items if item.kind == "scenario"]
        packs = [rows[item] for item in items if item.kind == "pack"]
        offered = custom.with_packs(offer, packs)
        return {"scenarios": shipped, "own": own, "custom": offered, "is_whole": is_whole}

    def about(self, asked: Json) -> Json:
        """One of the host's scenarios, as it is now."""
        return _row(self._item(self._shelf.search().items, "scenario", asked.get("scenario")))

    def load(self, asked: Json) -> LoadedScenario:
        items = self._shelf.search().items
        if "custom" in asked:
            return self._custom(asked["custom"], items)
        name, armies = asked.get("scenario"), asked.get("armies", {})
        is_shipped = isinstance(name, str) and name in games()
        path = games()[str(name)] if is_shipped else self._item(items, "scenario", name).path
        packs = self._packs(items, asked)
        if not isinstance(armies, dict) or not all(isinstance(a, str) for a in armies.values()):
            raise Refused(400, "`armies` must give an army for each seat that changes")
        written = load(path, Problems(), packs)
        if not armies:
            return written
        offered = self._offered(items, armies.values())["armies"]
        rows = {row["id"]: row for row in (*offered, *_armies_of(written))}
        if unknown := armies.keys() - written.config.played:
            raise Refused(422, Message("lobby.no_seat", seat=min(unknown)))
        if not rows.keys() >= set(armies.values()):
            raise Refused(422, Message("lobby.no_army"))
        chosen = {seat: rows[army] for seat, army in armies.items()}
        packs += self._sources(items, [row["pack"] for row in chosen.values() if "pack" in row])
        fielded = tuple((seat, (row["full_id"],)) for seat, row in chosen.items())
        return load(path, Problems(), dict.fromkeys(packs), armies=fielded)

    def _custom(self, form: Any, items: list[Item]) -> LoadedScenario:
        path, offered = Path("custom-game.yaml"), self._offered(items, custom.words_in(form))

        def loaded(options: Json) -> LoadedScenario:
            text, own = custom.scenario_text(form, offered, options)
            packs = dict.fromkeys([*self._packs(items, form), *self._sources(items, own)])
            try:
                return load(path, Problems(), packs, files=UnsavedFiles({path: text}))
            except InvalidFile as error:
                why = "; ".join(problem.message for problem in error.problems[:3])
                raise Refused(422, Message("custom.faulty", why=why)) from None

        plain = loaded({})  # Only now is it known which options there are.
        options = custom.options_that_fit(form, plain)
        return loaded(options) if options else plain

    def _offered(self, items: list[Item], words: Iterable[str]) -> Json:
        """With only those of the host's packs that the words are about."""
        wanted = {word.partition("/")[0] for word in words}
        rows = [_row(item) for item in items if item.kind == "pack" and item.id in wanted]
        if problem := next((row["problem"] for row in rows if row["problem"]), None):
            raise Refused(422, problem)
        return custom.with_packs(_offer(spoken()), rows)

    def _packs(self, items: list[Item], asked: Json) -> list[str]:
        ids = asked.get("packs", [])
        if not isinstance(ids, list):
            raise Refused(400, "`packs` must be a list")
        return [pack_name(self._item(items, "pack", id_).path) for id_ in ids]

    @staticmethod
    def _sources(items: list[Item], packs: Iterable[str]) -> list[str]:
        """What `load` takes for the `pack` of each offered row."""
        own = {item.id: pack_name(item.path) for item in items}
        return [own.get(pack, pack) for pack in packs]

    @staticmethod
    def _item(items: list[Item], kind: str, id_: object) -> Item:
        for item in items:
            if item.kind == kind and item.id == id_:
                return item
        raise Refused(404, Message("lobby.no_pack" if kind == "pack" else "lobby.no_scenario"))


def _unread(item: Item) -> Json:
    name = printable(item.path.absolute().stem)
    row = {"id": item.id, "name": name, "file": item.file, "text": "", "problem": None}
    return row | {"is_given": item.is_given}


def _row(item: Item) -> Json:
    row = _unread(item)
    try:
        if item.kind == "pack":
            return row | custom.own_pack(pack_name(item.path), item.id)
        loaded = load(item.path, Problems())
    except WkrulesError as error:
        return row | {"problem": str(error)}
    read = headed(loaded)
    row |= {"name": read.name, "text": quoted(read.text), "armies": _armies_of(read)}
    return row | {"players": list(loaded.config.played)}


def _armies_of(loaded: LoadedScenario) -> list[Json]:
    """Those that the scenario itself brings."""
    rules = loaded.config.rules
    return [
        {"id": f"its/{entry.full_id}", "full_id": entry.full_id}
        | {"name": rules.phrases.word(rules.armies[entry.id].name)}
        for entry, _ in loaded.catalogue.of_kind("army")
    ]
