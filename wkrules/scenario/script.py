"""Reads a scenario's script, and checks every word of it before anything is played."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, repeat
from typing import Any

from wkrules.board import find_hex
from wkrules.content import RulesetCompiler
from wkrules.content.kinds import ARTIFACT, BLOCK, CARD, HEX, PLAYER
from wkrules.content.model import STANDARD_TURN, TURN
from wkrules.documents import Items, Place, Table, Text, did_you_mean, fold, plain_code
from wkrules.effects import Choice
from wkrules.engine import (
    NAMING_VERBS,
    NEUTRAL,
    NO_MORE,
    REGROUP,
    SIDES,
    GameConfig,
    MalformedOrder,
    Order,
    kinds_of,
    name_fault,
    normalized,
    rule_ids,
    words_of,
)
from wkrules.scenario.expectations import Expectation, ExpectationReader
from wkrules.scenario.hands import Dealt, read_dealing
from wkrules.scenario.roster import Roster

_NAMED = {"BLOCK": (BLOCK,), "ARTIFACT": (ARTIFACT,), "PIECE": (BLOCK, ARTIFACT)}


@dataclass(frozen=True)
class Entry:
    """An order to give, an order to see refused, or else cards to deal or what to expect."""

    place: Place
    order: Order | None = None
    refused: bool = False
    because: Text | None = None
    expected: tuple[Expectation, ...] = ()
    dealt: Dealt | None = None


@dataclass(frozen=True)
class Section:
    """One list of the script."""

    place: Place
    phase: str
    entries: tuple[Entry, ...]
    round: int = 0


@dataclass(frozen=True)
class ScriptedBattle:
    place: Place
    hex: str
    sections: tuple[Section, ...]
    expected: tuple[Expectation, ...]


@dataclass(frozen=True)
class ScriptedPhase:
    """All that the script says of one time that a phase is played."""

    place: Place
    phase: str
    parts: tuple[Section | ScriptedBattle, ...] = ()
    player: str | None = None
    time: int = 1
    first: str | None = None
    initiative: tuple[tuple[str, tuple[int, ...]], ...] | None = None
    at_end: Section | None = None
    """For its `phase_end` triggers."""


@dataclass(frozen=True)
class ScriptedTurn:
    """Turn 0 is the set-up."""

    place: Place
    number: int
    phases: tuple[ScriptedPhase, ...]
    expected: tuple[Expectation, ...] = ()


@dataclass(frozen=True)
class Script:
    turns: tuple[ScriptedTurn, ...] = ()
    unscripted: str = "fire"


class ScriptReader:
    def __init__(self, config: GameConfig, roster: Roster, compiler: RulesetCompiler) -> None:
        self.config = config
        self.roster = roster
        self.catalogue = compiler.catalogue
        self.error = roster.problems.error
        self.expectations = ExpectationReader(roster, config.board, compiler)

    def read(self, table: Table) -> Script:
        written = list(table.get("script", ()))
        texts = list(_texts([table.get("setup"), written]))
        for text, refused in sorted(texts, key=lambda found: found[1]):
            self._note_new_name(text, refused=refused)
        holders = [holder for holder in (table, *written) if "setup" in holder]
        for holder in holders[1:] + [turn for turn in written[1:] if "setup" in turn]:
            self.error(holder.key_place("setup"), "`setup` comes once, before turn 1")
        turns = [
            ScriptedTurn(h.key_place("setup"), 0, (self._plain(h, "setup"),)) for h in holders[:1]
        ]
        for turn in written:
            if "turn" in turn:
                turns.append(self._turn(turn, turns[-1].number if turns else 0))
            elif extra := [key for key in turn if key != "setup"]:
                self.error(extra[0].place, f"`{extra[0]}` belongs to a turn", "add `turn: 1`")
        return Script(tuple(turns), str(table.get("unscripted", "fire")))

    def _note_new_name(self, text: Text, *, refused: bool) -> None:
        """A refused order makes nothing, so it may repeat a name that the script gives."""
        try:
            order = Order.parse(text)
        except MalformedOrder:
            return
        if order.name and order.verb in NAMING_VERBS and order.args and not name_fault(order.name):
            name = _word(text, len(order.args) + 2)
            if self.roster.type_of(name) is None:
                is_artifact = self.config.rules.find("artifact", order.args[0])
                self.roster.add(name, ARTIFACT if is_artifact else BLOCK, scripted=True)
            elif not (refused and self.roster.is_scripted(name)):
                self.roster.add(name, BLOCK)  # For its error.

    def _turn(self, turn: Table, before: int) -> ScriptedTurn:
        if turn["turn"] <= before:
            self.error(
                turn.place_of("turn"),
                f"turn {turn['turn']} cannot follow turn {before}",
                "list turns in order",
            )
        phases = [self._plain(turn, phase) for phase in STANDARD_TURN[1:] if turn.get(phase)]
        if "first" in turn or "initiative" in turn:
            phases.insert(0, self._with_initiative(ScriptedPhase(turn.place, "initiative"), turn))
        for item in turn.get("phases", ()):
            phases += self._listed_phase(item, phases)
        return ScriptedTurn(turn.place, turn["turn"], tuple(phases), self._expected(turn))

    def _plain(self, holder: Table, phase: str) -> ScriptedPhase:
        """A list under the phase's own name is for the first time that it comes."""
        parts = self._combat(holder[phase]) if phase == "combat" else [self._section(holder, phase)]
        return ScriptedPhase(holder.key_place(phase), phase, tuple(parts))

    def _listed_phase(self, item: Table, earlier: list[ScriptedPhase]) -> Iterator[ScriptedPhase]:
        word = item["phase"]
        phase = fold(word) if fold(word) in STANDARD_TURN else self.catalogue.find_id("phase", word)
        if phase == TURN:
            self.error(word.place, f"`{TURN}` is the whole turn", "name one of its phases")
        if phase is None:
            return
        player = self.roster.find(item["player"], PLAYER) if "player" in item else None
        times = [one.time for one in earlier if (one.phase, one.player) == (phase, player)]
        time = item.get("time", max(times, default=0) + 1)
        if time in times:
            self.error(item.place, f"this `{phase}` phase is given twice", "join the lists")
        fitting = {"combat": ["battles"], "initiative": ["orders", "first", "initiative"]}
        keys = fitting.get(phase, ["orders"])
        for key in (key for key in item if key not in ("phase", "player", "time", "at_end", *keys)):
            self.error(key.place, f"the {phase} phase has no `{key}`", f"it takes `{keys[0]}`")
        parts = [*self._combat(item["battles"])] if "battles" in item else []
        parts += [self._section(item, "orders", phase=phase)] if item.get("orders") else []
        at_end = self._section(item, "at_end", phase=phase) if item.get("at_end") else None
        scripted = ScriptedPhase(word.place, phase, tuple(parts), player, time, at_end=at_end)
        yield self._with_initiative(scripted, item)

    def _with_initiative(self, phase: ScriptedPhase, table: Table) -> ScriptedPhase:
        if "first" in table and "initiative" in table:
            self.error(table.key_place("initiative"), "give `first` or `initiative`, not both")
        dice = tuple(
            (self._roller(name), tuple(faces))
            for name, faces in table.get("initiative", {}).items()
        )
        first = self._roller(table["first"]) if "first" in table else None
        place = (
            table.key_place("first" if first else "initiative") if first or dice else phase.place
        )
        return replace(phase, place=place, first=first, initiative=dice or None)

    def _roller(self, word: Text) -> str:
        name = self.roster.find(word, PLAYER) or ""
        if name in self.config.seats and self.config.seats[name].kind == NEUTRAL:
            self.error(word.place, f"{name} is neutral, and always acts last")
        return name

    def _combat(self, items: Items) -> Iterator[Section | ScriptedBattle]:
        for item in items:
            if isinstance(item, Text) or set(item) == {"expect"}:
                yield Section(item.place, "combat", tuple(self._entries([item])))
            elif "at" not in item:
                if not item.dropped:
                    self.error(item.place, "a battle needs `at`, its hex")
            elif hex_ := find_hex(item["at"], self.config.board, self.roster.problems):
                rounds = sorted(
                    (int(key[5:]), key) for key in item if key.lower().startswith("round")
                )
                for (number, _), (again, key) in pairwise(rounds):
                    if number == again:
                        self.error(key.place, f"round {number} is given twice", "join the lists")
                sections = [self._section(item, key, number) for number, key in rounds]
                sections += [self._section(item, "regroup", REGROUP)] if "regroup" in item else []
                listed = tuple(section for section in sections if section.entries)
                yield ScriptedBattle(item["at"].place, hex_, listed, self._expected(item))

    def _section(self, holder: Table, key: str, round_: int = 0, phase: str = "") -> Section:
        entries = tuple(self._entries(holder[key]))
        return Section(holder.key_place(key), "combat" if round_ else phase or key, entries, round_)

    def _expected(self, holder: Table) -> tuple[Expectation, ...]:
        return tuple(self.expectations.read(holder["expect"])) if "expect" in holder else ()

    def _entries(self, items: list[Any]) -> Iterator[Entry]:
        for item in items:
            if isinstance(item, Text):
                yield Entry(item.place, self._order(item))
                continue
            for dealt in read_dealing(item, self.catalogue, self.config.rules, self.roster):
                yield Entry(dealt.place, dealt=dealt)
            if "refuse" in item:
                order, because = self._order(item["refuse"]), item.get("because")
                if order and order.verb == "roll":
                    self.error(
                        item["refuse"].place, "a lone `roll` is not an order that can be refused"
                    )
                if because and because.lower() not in (known := rule_ids(self.config.rules)):
                    self.error(
                        because.place,
                        f"no rule has the id `{because}`",
                        did_you_mean(because, known),
                    )
                yield Entry(item["refuse"].place, order, refused=True, because=because)
            elif ("because" in item or not item) and not item.dropped:
                self.error(item.place, "this entry needs `refuse` or `expect`")
            if "expect" in item:
                yield Entry(item.key_place("expect"), expected=self._expected(item))

    def _order(self, text: Text) -> Order | None:
        text, chooser = plain_code(text), None
        try:
            order = Order.parse(text)
            if order.verb == "roll":
                return order
            if order.verb == "choose" and order.name:
                chooser = self.roster.find(_word(text, len(order.args) + 2), PLAYER)
                order = order._replace(name=None)
            order = normalized(self.config, order, lambda word: word)
        except MalformedOrder as error:
            self.error(_word(text, error.word).place, error.message, error.hint)
            return None
        if order.dice and order.verb in ("fire", "dispel") and max(order.dice) > SIDES:
            at = len(words_of(text)) - len(order.dice) + order.dice.index(max(order.dice))
            self.error(
                _word(text, at).place, f"a die cannot roll {max(order.dice)}", "write 1 to 6"
            )
        args, choices = list(order.args), _by_word(self._choices(order))
        for at, kind in enumerate(kinds_of(self.config.rules, order)):
            word = _word(text, at + 1)
            types = _NAMED.get(kind)
            if kind == "SUBJECT" and args[at] not in (
                *self.config.seats,
                *self.config.board.index,
            ):
                types = (BLOCK,)
            elif kind == "CHOICE" and (choice := next(choices, None)):
                if fold(word) == NO_MORE and (choice.is_optional or choice.is_several):
                    continue
                if choice.type == HEX:
                    find_hex(word, self.config.board, self.roster.problems)
                elif choice.type == CARD and "/" not in word:
                    self.catalogue.find_id("card", word)
                elif choice.type in (BLOCK, ARTIFACT, PLAYER) and "/" not in word:
                    types = (choice.type,)
            if types:
                args[at] = self.roster.find(word, *types) or args[at]
        return order._replace(args=tuple(args), name=chooser or order.name)

    def _choices(self, order: Order) -> tuple[Choice, ...]:
        rules = self.config.rules
        if order.verb in rules.actions:
            first, *others = rules.actions[order.verb]
            return () if others else first.choices
        spell = rules.spells.get(order.args[1]) if order.verb == "cast" else None
        return spell.choices if spell else ()


def _by_word(choices: tuple[Choice, ...]) -> Iterator[Choice]:
    """Each word's choice, as far as that is known before the game."""
    for choice in choices:
        yield choice
        if choice.is_several:
            yield from repeat(choice) if choice is choices[-1] else ()
            return


def _word(text: Text, index: int) -> Text:
    """A word of an order, with its place; past the last, the order's end."""
    words = words_of(text)
    if index >= len(words):
        return Text("", text.place_at(len(text)))
    return Text(words[index].group(), text.place_at(*words[index].span()))


def _texts(value: Any, key: object = None) -> Iterator[tuple[Text, bool]]:
    """Every text, and whether it stands under `refuse`."""
    if isinstance(value, Text):
        yield plain_code(value), key == "refuse"
    elif isinstance(value, (list, dict)):
        for inner, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(item, inner)
