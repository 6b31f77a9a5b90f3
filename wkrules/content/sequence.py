"""The sequence of a turn: its phases, put in their places and checked."""

import re
from collections.abc import Iterator
from typing import Any

from wkrules.content.catalogue import Catalogue, Entry
from wkrules.content.kinds import PHASE, PLAYER
from wkrules.content.merging import listed
from wkrules.content.model import STANDARD_TURN, TURN, Phase
from wkrules.content.packs import BASE_PACK
from wkrules.documents import Place, Table, Text, did_you_mean, fold, plain_code
from wkrules.effects import FLAG, NUMBER, Compiler, Run, Type

MAX_DEPTH = 20
_BUILT_IN = (TURN, *STANDARD_TURN)
_TAKEN = (TURN, "between", *PHASE.words)
_ONCE = (TURN, "start", "end")
_REPEATS = ("when", "each", "times", "until")


def is_own_phase(entry: Entry) -> bool:
    """Whether it is a phase that a pack adds, whose id is then a value in effects."""
    return entry.kind == "phase" and fold(entry.key) not in _TAKEN


class SequenceCompiler:
    """The engine's own phases are there even if `core` does not declare them."""

    def __init__(self, catalogue: Catalogue, effects: Compiler) -> None:
        self.catalogue = catalogue
        self.effects = effects
        self.error = catalogue.problems.error
        self.tables = {entry.id: table for entry, table in catalogue.of_kind("phase")}
        self.places = {entry.id: entry.key.place for entry, _ in catalogue.of_kind("phase")}
        self.listed = {
            id_: [found for word in listed(table["sequence"]) if (found := self._find(word))]
            for id_, table in self.tables.items()
            if "sequence" in table
        }
        in_a_list = {id_ for ids in self.listed.values() for id_ in ids}
        self.beside: dict[tuple[str, str], list[Text]] = {}
        """The phases that come `before` or `after` each. One that a sequence lists stays there."""
        for id_, table in self.tables.items():
            for side in [side for side in ("before", "after") if side in table][:1]:
                if (anchor := self._find(table[side])) and id_ not in in_a_list:
                    self.beside.setdefault((side, anchor), []).append(Text(id_, anchor.place))
        self.reached: set[tuple[str, bool]] = set()

    def _find(self, word: Text) -> Text | None:
        name = fold(word).removeprefix(f"{BASE_PACK}.")
        if name in _BUILT_IN:
            is_removed = any(
                entry.kind == "phase" and entry.removed
                for entry in self.catalogue.candidates(name, word.place)
            )
            return None if is_removed else Text(name, word.place)
        id_ = self.catalogue.find_id("phase", word)
        return Text(id_, word.place) if id_ else None

    def _placed(self, id_: str) -> list[Text]:
        """A sequence, with the phases that ask to come before or after its own."""
        found: list[Text] = []
        pending = [(one, False) for one in reversed(self.listed.get(id_, ()))]
        while pending:
            one, is_ready = pending.pop()
            if is_ready:
                found.append(one)
                continue
            before, after = (self.beside.get((side, one), ()) for side in ("before", "after"))
            pending += [(other, False) for other in reversed(after)]
            pending += [(one, True), *((other, False) for other in reversed(before))]
        return found

    def phase(self, entry: Entry, table: Table) -> dict[str, Any]:
        """The fields of a `Phase`, besides those of all content."""
        self._check_keys(entry, table)
        until = self._code(table, "until", FLAG)
        if until and self.effects.is_constant(plain_code(table["until"]), {"player": PLAYER}):
            message = f"nobody can leave `{entry.key}`: nothing in play changes its `until`"
            self.error(table.place_of("until"), message, "test a variable, or give `times`")
        is_plain = "sequence" in table or entry.id in _BUILT_IN
        return {
            "sequence": tuple(map(str, self._placed(entry.id))),
            "played": "" if is_plain else str(table.get("played", "in_turn")),
            "for_each_player": "each" in table,
            "when": self._code(table, "when", FLAG),
            "times": self._code(table, "times", NUMBER),
            "until": until,
            "wording": {key: self._wording(table, key) for key in _REPEATS if key in table},
        }

    def _wording(self, table: Table, key: str) -> str:
        """An expression on one line, with its entry's figures filled in."""
        figures = {fold(name): str(value) for name, value in table.get("figures", {}).items()}
        text = " ".join(table[key].split())
        return re.sub(r"(?<![\w.])\w+", lambda word: figures.get(fold(word[0]), word[0]), text)

    def _code(self, table: Table, key: str, type_: Type) -> Run | None:
        if key not in table:
            return None
        return self.effects.expression(plain_code(table[key]), {"player": PLAYER}, type_)

    def _check_keys(self, entry: Entry, table: Table) -> None:
        name = fold(entry.key)
        if name in _TAKEN and not (name in _BUILT_IN and fold(entry.pack.id) == BASE_PACK):
            hint = "change it under `patch`" if name in _BUILT_IN else "pick another id"
            self.error(entry.key.place, f"`{entry.key}` is a phase of the engine's own", hint)
            return
        for key in (key for key in table if key in _REPEATS and name in _ONCE):
            hint = f"give `{key}` to a phase of your own, whose `sequence` lists the part to change"
            self.error(key.place, f"`{name}` comes exactly once in every turn", hint)
        for key in (key for key in table if key in ("sequence", "played") and name in _BUILT_IN):
            if (name, key) != (TURN, "sequence"):
                hint = "add a phase of your own, `before` or `after` it"
                self.error(key.place, f"the engine plays `{name}`, so it has no `{key}`", hint)
        for one, other in (("before", "after"), ("sequence", "played")):
            if one in table and other in table:
                self.error(table.key_place(other), f"give `{one}` or `{other}`, not both")
        if "sequence" in table and not listed(table["sequence"]) and name != TURN:
            self.error(table.place_of("sequence"), "a sequence needs at least one phase")

    def check(self, phases: dict[str, Phase]) -> None:
        """That a turn begins, gives someone a say, and ends; and that every phase is in it."""
        if TURN not in self.tables:
            for entry in filter(is_own_phase, self.catalogue.entries):
                self.error(entry.key.place, f"there is no `{TURN}` for `{entry.key}` to be part of")
            return
        turn, place = self._placed(TURN), self.tables[TURN].place_of("sequence")
        ids = [str(one) for one in turn]
        if "end" not in ids:
            self.error(place, "this sequence never ends a turn", "put `end` last")
        for late in turn[ids.index("end") + 1 :][:1] if "end" in ids else ():
            hint = "a phase of your own can say `before: end`"
            self.error(late.place, f"`{late}` comes after the turn has ended", hint)
        if ids.count("start") != 1:
            self.error(place, "a turn needs `start` exactly once", "it brings reinforcements")
        self._walk(phases, (TURN,), per_player=False)
        played = {id_ for id_, _ in self.reached}
        if not any(phases[id_].asks_players for id_ in played if id_ in phases):
            self.error(place, "no player has a say in this sequence", "add `move`, for one")
        for id_ in (id_ for id_ in self.tables if id_ not in {*played, *_TAKEN}):
            hint = "list it in a `sequence`, or put it `before` or `after` a phase that is played"
            self.catalogue.problems.warn(self.places[id_], f"the phase `{id_}` never comes", hint)

    def _walk(self, phases: dict[str, Phase], chain: tuple[str, ...], *, per_player: bool) -> None:
        for one in self._placed(chain[-1]):
            each = one in phases and phases[one].for_each_player
            for message in self._misplaced(one, chain, each=each, per_player=per_player):
                self.error(one.place, message)
                break
            else:
                if (one, per_player) not in self.reached:
                    self.reached.add((one, per_player))
                    self._walk(phases, (*chain, one), per_player=per_player or each)

    def _misplaced(
        self, one: str, chain: tuple[str, ...], *, each: bool, per_player: bool
    ) -> Iterator[str]:
        if one in chain:
            circle = " holds ".join(f"`{id_}`" for id_ in (*chain[chain.index(one) :], one))
            yield f"this sequence never ends a turn: {circle}"
        if len(chain) > MAX_DEPTH:
            yield f"phases go past the limit of {MAX_DEPTH} deep"
        if one in _ONCE and chain[1:]:
            yield f"`{one}` comes once in a turn, so only `{TURN}` may list it"
        if per_player and each:
            yield f"`{one}` is for each player, and so is a phase that holds it"
        if one == "initiative" and (per_player or each):
            yield "`initiative` orders all the players, so it cannot come once for each"

    def phases_of(self, table: Table, usual: tuple[str, ...]) -> tuple[str, ...]:
        """Those that an action or a spell names: the `usual` ones, or any that asks players."""
        found = []
        for word in listed(table.get("phase", [])):
            if fold(word) in usual:
                found.append(fold(word))
            elif id_ := self._own_phase(word, usual):
                found.append(id_)
        return tuple(dict.fromkeys(found))

    def _own_phase(self, word: Text, usual: tuple[str, ...]) -> str | None:
        own = [entry for entry in self.catalogue.entries if is_own_phase(entry)]
        if not any(fold(word) in (fold(entry.key), fold(entry.full_id)) for entry in own):
            known = [*usual, *(entry.key for entry in own)]
            self._not_playable(word.place, word, did_you_mean(word, known))
            return None
        id_ = self.catalogue.find_id("phase", word)
        if id_ and (
            "sequence" in self.tables[id_] or self.tables[id_].get("played") == "by_nobody"
        ):
            self._not_playable(word.place, word, "name a phase played `in_turn` or `at_once`")
        return id_

    def _not_playable(self, place: Place, word: str, hint: str) -> None:
        self.error(place, f"`{word}` is not a phase in which this can be done", hint)
