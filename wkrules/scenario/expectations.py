"""What a script expects, read at load and tested in play."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from wkrules.board import Board, find_hex, parse_hex
from wkrules.content import RulesetCompiler, listed
from wkrules.content.kinds import ARTIFACT, BLOCK, PLAYER
from wkrules.documents import Items, Place, Table, Text, did_you_mean, fold, plain_code
from wkrules.effects import Type
from wkrules.engine import ON_MAP, WAITING, Block, ScriptedGame
from wkrules.scenario.hands import kinds_named
from wkrules.scenario.roster import TEAM, Roster

Expectation = Callable[[ScriptedGame], "Miss | None"]

_FACTS = {
    "block": ("at", "steps", "owner", "unit"),
    "artifact": ("at", "steps", "carrier"),
    "hex": ("control", "gold"),
    "player": ("score", "hand", "table"),
}
_FATES = {"block": ("eliminated", "waiting"), "artifact": ("destroyed",), "hex": (), "player": ()}


class Miss(NamedTuple):
    place: Place
    message: str


class ExpectationReader:
    def __init__(self, roster: Roster, board: Board, compiler: RulesetCompiler) -> None:
        self.roster = roster
        self.board = board
        self.compiler = compiler
        self.problems = roster.problems

    def read(self, written: Text | Table | Items) -> list[Expectation]:
        if isinstance(written, Items):
            return [check for item in written for check in self.read(item)]
        if isinstance(written, Text):
            return [self._condition(written)]
        return [check for key, value in written.items() for check in self._about(key, value)]

    def _condition(self, text: Text) -> Expectation:
        holds, parts = self.compiler.effects.explained(plain_code(text))

        def check(game: ScriptedGame) -> Miss | None:
            if game.evaluate(holds, text.place):
                return None
            values = {words: game.evaluate(value, text.place) or '""' for words, value in parts}
            found = " and ".join(f"`{w}` is {v}" for w, v in values.items() if fold(w) != fold(v))
            return Miss(text.place, f"expected `{text.strip()}`, but {found or 'it is false'}")

        return check

    def _about(self, key: Text, value: Any) -> list[Expectation]:
        if fold(key) == "order" and not isinstance(value, Table):
            players = ", ".join(self.roster.find(word, PLAYER) or "" for word in listed(value))
            return [
                _equal(
                    key.place, "the turn order", players, lambda game: ", ".join(game.turn_order)
                )
            ]
        if fold(key) == "winner" and isinstance(value, Text):
            return [self._winner(value)]
        if fold(key) in ("order", "winner"):
            self.problems.error(
                key.place, f"`{key}` takes names", "as in `order: [red, blue]` or `winner: red`"
            )
            return []
        name, kinds = self._subject(key)
        if name is None:
            return []
        what = " or ".join(kinds)
        facts, fates = (
            [word for kind in kinds for word in table[kind]] for table in (_FACTS, _FATES)
        )
        if isinstance(value, Text) and fold(value) in fates:
            return [_equal(value.place, name, fold(value), lambda game: _fate(game, name))]
        if not isinstance(value, Table) or not (value or value.dropped):
            options = [f"{{{fact}: ...}}" for fact in facts]
            hint = did_you_mean(str(value), [*fates, *options])
            self.problems.error(
                getattr(value, "place", key.place), f"this cannot be expected of a {what}", hint
            )
            return []
        for fact in value:
            if fact not in facts:
                self.problems.error(
                    fact.place, f"a {what} has no `{fact}`", did_you_mean(fact, facts)
                )
        return [self._fact(name, fact, value[fact], value.place_of(fact)) for fact in value]

    def _subject(self, key: Text) -> tuple[str | None, tuple[str, ...]]:
        if parse_hex(key):
            return find_hex(key, self.board, self.problems), ("hex",)
        type_ = self.roster.type_of(key)
        if type_ is None and not self.roster.is_generated(key):
            known = ["order", "winner", *(name for name, _ in self.roster.names.values())]
            message, hint = f"nothing is called `{key}`", did_you_mean(key, known)
            if any(
                e.kind == "variable"
                for e in self.compiler.catalogue.candidates(fold(key), key.place)
            ):
                message, hint = f"`{key}` is a variable", f"write a condition, such as `{key} == 1`"
            elif cities := self.compiler.glossary.nicknames(key, key.place):
                if len(cities) == 1:
                    return cities[0].value, ("hex",)
                message = f"several cities are called `{key}`"
                hint = "write " + " or ".join(city.value for city in cities)
            self.problems.error(key.place, message, hint)
            return None, ()
        kinds = ("player",) if type_ == TEAM else (type_.name,) if type_ else ("block", "artifact")
        return self.roster.find(key, BLOCK, ARTIFACT, PLAYER, TEAM), kinds

    def _winner(self, word: Text) -> Expectation:
        special = fold(word) in ("none", "draw", "nobody") and not self.roster.type_of(word)
        name = fold(word) if special else self.roster.find(word, PLAYER, TEAM) or ""

        def found(game: ScriptedGame) -> str:
            outcome = game.outcome
            if outcome is None or outcome.winner is None:
                return "none" if outcome is None else "draw" if outcome.draw else "nobody"
            sides = {game.sides[player] for player in _players(game, name)}
            return name if sides == {outcome.winner} else outcome.winner

        return _equal(word.place, "the winner", name, found)

    def _fact(self, name: str, fact: str, written: Any, place: Place) -> Expectation:
        named: dict[str, Type] = {"owner": PLAYER, "control": PLAYER, "carrier": BLOCK}
        expected = written
        if fact in ("hand", "table"):
            expected = _in_any_order(kinds_named(self.compiler.catalogue, written))
        elif fact == "at":
            expected = find_hex(written, self.board, self.problems)
        elif fact == "unit":
            expected = self.compiler.catalogue.find_id("unit", written)
        elif fact in named:
            expected = "none" if fold(written) == "none" else self.roster.find(written, named[fact])
        label = f"the {fact} of {name}" if fact != "at" else f"the hex of {name}"
        return _equal(place, label, expected, lambda game: _read(game, name, fact))


def _equal(
    place: Place, label: str, expected: Any, read: Callable[[ScriptedGame], Any]
) -> Expectation:
    def check(game: ScriptedGame) -> Miss | None:
        found = read(game)
        if fold(str(found)) == fold(str(expected)):
            return None
        return Miss(place, f"expected {label} to be {expected}, but found {found}")

    return check


def _players(game: ScriptedGame, name: str) -> tuple[str, ...]:
    """A player, or those of a team as the scenario lists them."""
    return (name,) if name in game.sides else game.config.members(name)


def _in_any_order(kinds: Iterable[str]) -> str:
    return ", ".join(sorted(kinds)) or "no cards"


def _fate(game: ScriptedGame, name: str) -> str:
    piece = game.piece(name)
    if isinstance(piece, Block) and piece.status != ON_MAP:
        return "waiting" if piece.status == WAITING else "eliminated"
    if piece is None:
        return "waiting"
    return f"it at {piece.hex}" if piece.hex else "destroyed"


def _read(game: ScriptedGame, name: str, fact: str) -> Any:
    if fact in ("control", "gold"):
        if name not in game.board.cities:
            return "no city there"
        return game.gold[name] if fact == "gold" else game.control[name] or "none"
    if fact in ("hand", "table"):
        return _in_any_order(k for one in _players(game, name) for k in game.cards_in(fact, one))
    if fact == "score":
        return game.scores().get(game.sides[_players(game, name)[0]], 0)
    piece, fate = game.piece(name), _fate(game, name)
    if piece is None or (not fate.startswith("it at") and fact in ("at", "steps", "carrier")):
        return f"it {fate}"
    found = getattr(piece, "hex" if fact == "at" else fact, None)
    return "none" if found is None else found
