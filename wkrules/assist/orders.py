"""The words of a script's order: its verb, and then what each place of that verb takes."""

from collections.abc import Iterator

from wkrules.assist.names import entry_words, hex_words, roster_words, values_of
from wkrules.assist.surroundings import Surroundings
from wkrules.assist.words import Signature, Word, in_manual
from wkrules.content.kinds import ARTIFACT, BLOCK, PIECES, PLAYER
from wkrules.documents import fold
from wkrules.effects import Choice
from wkrules.engine import ATTACKER, DEFENDER, NAMING_VERBS, NO_MORE, SHAPES, words_of

DOCS = {
    "move": "Name each hex entered, or the last alone for the shortest legal route.",
    "sail": "A block goes by sea, from its port to another.",
    "enter": "A waiting block comes on to the map.",
    "cast": "A block casts one of its spells.",
    "give": "An artifact goes to a block in its hex.",
    "drop": "An artifact's carrier puts it down.",
    "join": "A player takes sides in a battle.",
    "fight": "The battle at this hex is fought next.",
    "wield": "A block uses the weapon that it carries.",
    "fire": "A block fires.",
    "retreat": "A block leaves the battle.",
    "pass": "A block does nothing in its turn.",
    "hit": "Of the blocks that tie for a hit, this one takes it.",
    "dispel": "A block tries to stop the spell that was just cast.",
    "regroup": "After a battle, a block moves into or out of its hex.",
    "build": "A block or an artifact gains steps.",
    "recruit": "A piece of the pool comes into play.",
    "merge": "The first block gives steps to the second.",
    "disband": "A block goes back to the pool.",
    "lose": "This block is the one lost, as when a hex is overstacked.",
    "raise": "A piece is bought at set-up.",
    "deploy": "A block is placed at set-up.",
    "choose": "The answer to a trigger's question.",
    "done": "Ends a move, regroup or build, or declines to dispel or wield.",
    "resign": "A player gives up the game.",
    "roll": "The dice of this order; alone, the next dice that no order carries.",
}
_SHAPES = SHAPES | {"roll": "DIE..."}
_ROSTER = {
    "BLOCK": (BLOCK,),
    "ARTIFACT": (ARTIFACT,),
    "PIECE": (BLOCK, ARTIFACT),
    "PLAYER": (PLAYER,),
    "CHOICE": (BLOCK, ARTIFACT, PLAYER),
}


class OrderSoFar:
    """`before` is the text before the word that the cursor is in."""

    def __init__(self, around: Surroundings, before: str) -> None:
        self.around = around
        self.written = [fold(word[0]) for word in words_of(before)]
        self.verb = self.written[0] if self.written else ""
        self.actions = around.rules.actions if around.rules else {}

    def _places(self, verb: str) -> list[tuple[str, Choice | None]]:
        """Each is a word of the usage. Those of a known spell or action have their own names."""
        rules, choices = self.around.rules, None
        shape = _SHAPES.get(verb, "").split()
        if verb in self.actions:
            action = self.actions[verb][0]
            shape, choices = [action.subject.name.upper()], action.choices
        elif verb == "cast" == self.verb and rules and len(self.written) > 2:
            for spell in rules.find("spell", self.written[2])[:1]:
                if spell in rules.spells:
                    shape, choices = shape[:-1], rules.spells[spell].choices
        named = [(one.name.upper() + "..." * one.is_several, one) for one in choices or ()]
        return [*((word, None) for word in shape), *named]

    def _active(self) -> int | None:
        places, at = self._places(self.verb), len(self.written) - 1
        if not places or {"roll", "as"} & {*self.written[1:]}:
            return None
        return at if at < len(places) else len(places) - 1 if "..." in places[-1][0] else None

    def _verb(self, verb: str) -> Word:
        usage = [verb, *(word for word, _ in self._places(verb))]
        usage += ["[as NAME]"] * (verb in NAMING_VERBS)
        if verb in self.actions:
            action = self.actions[verb][0]
            return Word(verb, "function", " ".join(usage), action.text, action.place)
        home = in_manual("scenarios.md", "Orders", verb)
        return Word(verb, "function", " ".join(usage), DOCS.get(verb, ""), home)

    def signature(self) -> Signature | None:
        if self.verb not in (*_SHAPES, *self.actions):
            return None
        word, places = self._verb(self.verb), self._places(self.verb)
        return Signature(word.detail, tuple(name for name, _ in places), self._active(), word.doc)

    def words(self, typed: str) -> Iterator[Word]:
        if not self.written:
            yield from map(self._verb, {**_SHAPES, **self.actions})
            return
        places, active = self._places(self.verb), self._active()
        if active is not None:
            name, choice = places[active]
            if choice:
                yield from values_of(self.around, choice.type)
                yield from [Word(NO_MORE, "keyword")] * (choice.is_optional or choice.is_several)
            else:
                yield from self._of_kind(name.strip("[.]"), typed)
        if self.written[-1] == "as":
            yield from roster_words(self.around, PLAYER) if self.verb == "choose" else ()
        elif len(self.written) > sum("[" not in name for name, _ in places):
            if "roll" not in self.written:
                yield self._verb("roll")
            if self.verb in (*NAMING_VERBS, "choose") and "as" not in self.written:
                yield Word("as", "keyword", doc="Names the new piece, or the player who chooses.")

    def _of_kind(self, kind: str, typed: str) -> Iterator[Word]:
        yield from roster_words(self.around, *_ROSTER.get(kind, ()))
        if kind in ("HEX", "CHOICE"):
            yield from hex_words(self.around)
        if kind == "CAMP":
            yield from (Word(camp, "keyword") for camp in (ATTACKER, DEFENDER))
        for one in {"UNIT": PIECES, "SPELL": ("spell",), "CHOICE": ("card",)}.get(kind, ()):
            yield from entry_words(self.around, one, in_full="." in typed)
