"""What an account calls things, from what its reader has seen so far."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from wkrules.content import Ruleset
from wkrules.content.kinds import PHASE, SECTIONS
from wkrules.content.model import STANDARD_TURN
from wkrules.documents import printable
from wkrules.documents.names import parts_of
from wkrules.engine import Event, GameConfig, IllegalOrder, MalformedOrder, View, opening_view
from wkrules.messages import ENGLISH, Message, Named, spoken
from wkrules.render.lines import quoted, spaced
from wkrules.render.piece_names import PieceNames
from wkrules.render.values import Block, Piece, Place, Player
from wkrules.render.words import beside, keyword, kind_word, phase_word, shape

ENTRY_TABLES = (
    *("cards", "units", "artifacts", "spells", "terrain", "sites"),
    *("hexsides", "traits", "armies", "decks"),
)
"""What a choice or a variable may hold."""
_WORD = re.compile(r"[\w-]+(?:\.[\w-]+)*")
_CITY = re.compile(r"([^()]+) \((\w+)\)")
_BETWEEN_ITEMS = re.compile(", | and ")
_ENDS = ("eliminate", "disband", "destroy")
_ARRIVALS = ("recruit", "raise", "appear", "artifact")

# What the engine's messages hold, by the value's name.
_PIECES = ("block", "blocks", "piece", "artifact", "carrier", "payer", "subject", "word", "words")
_ENTRIES = {"unit": ("units", "artifacts"), "spell": ("spells",), "card": ("cards",)}
_PLAIN_IDS = ("action", "choice", "name")
_SHAPES = ("slot", "wanted")
_AS_TYPED = ("command", "example")
_SECTIONS = {kind: section for section, kind in SECTIONS.items()}


def naming_of(
    config: GameConfig, reader: str | None, events: Iterable[Event], now: View | None = None
) -> "Naming":
    """As it stands after the reader's events, and with anything else that they see `now`."""
    names = Naming(config.rules, opening_view(config, reader))
    for event in events:
        names.learn(event)
    if now:
        names.see(now)
    return names


def phase_names(rules: Ruleset, ids: Iterable[str]) -> list[str]:
    """As they stand in a sentence, where the standard ones are plain words."""
    own = rules.phases.keys() - set(STANDARD_TURN)
    return [rules.phases[id_].name if id_ in own else phase_word(id_) for id_ in ids]


def _unseen(words: str) -> Message | None:
    """An event holds a hidden block or card that was chosen as English, and so do old saves."""
    if found := re.fullmatch(r"a block at (\w+)", words):
        return Message("name.unseen_at", hex=found[1])
    if found := re.fullmatch(r"a block of (\S+) off the map", words):
        return Message("name.unseen_waiting", player=found[1])
    return Message("cards.unseen", count=1) if words == "a card" else None


class Naming:
    def __init__(self, rules: Ruleset, opening: View) -> None:
        self.rules, self.reader = rules, opening.player
        self.players = tuple(opening.sides)
        self.board = frozenset(opening.terrain)
        self.cities = {hex_: rules.phrases.word(city.name) for hex_, city in opening.cities.items()}
        self.homes = {hex_: city.home for hex_, city in opening.cities.items()}
        self.sites = dict(opening.sites)
        self.kinds: dict[str, str] = {}
        """Each block's unit and each artifact's kind."""
        self.owners: dict[str, str] = {}
        self.pieces = PieceNames(rules, self.players)
        self.battle: str | None = None
        """The hex of the battle being fought."""
        self.in_battle: set[str] = set()
        """Those of the line-up just shown, which need no more than their names."""
        self.former: Any = None
        """What the last event replaced: a block's label, or a hex's sites."""
        self.see(opening)

    def see(self, view: View) -> None:
        fallen = [block for block in view.eliminated if block.name not in self.owners]
        for block in (*view.blocks, *view.waiting_blocks, *fallen):
            if block.name:
                self._meet(block.name, block.owner, block.unit)
        for artifact in view.artifacts:
            self._meet(artifact.name, None, artifact.kind)

    def _meet(self, name: str, owner: str | None, kind: str | None) -> None:
        if kind:
            self.kinds[name] = kind
        if owner:
            self.owners[name] = owner
        self.pieces.meet(name, self.owners.get(name), self.kinds.get(name))

    def learn(self, event: Event) -> None:
        kind, data = event
        if kind in ("transform", "convert") and "block" in data:
            self.former = self.label(data["block"])
        if kind == "turn" or (kind in _ARRIVALS and not self.battle):
            self.pieces.free_the_fallen()
        lined_up = [*data["attackers"], *data["defenders"]] if kind == "battle" else []
        for seen in (data, *lined_up, *data.get("blocks", ())):
            if name := seen.get("block"):
                self._meet(name, seen.get("player"), seen.get("unit"))
        if "artifact" in data:
            self._meet(data["artifact"], None, data["kind"])
        if kind in _ENDS:
            self.pieces.lose(data.get("block") or data.get("artifact", ""))
        elif kind == "appear":
            self.pieces.regain(data.get("block", ""))
        elif kind in ("battle", "battle_end"):
            self.battle = data["hex"] if kind == "battle" else None
            self.in_battle = {seen["block"] for seen in lined_up}
        elif kind == "commit":
            self.in_battle.add(data["block"])
        elif kind == "map" and data["what"] == "city" and data["value"]:
            self.cities[data["where"]] = self.rules.phrases.word(data["value"]["name"])
            self.homes[data["where"]] = data["value"]["home"]
        elif kind == "map" and data["what"] == "site":
            self.former = self.sites.get(data["where"], ())
            self.sites[data["where"]] = tuple(data["value"])

    def entry(self, kind: str, id_: str) -> Named:
        """`kind` is one of the ruleset's tables, such as "spells"."""
        return Named(kind, id_, getattr(self.rules, kind)[id_].name)

    def unit(self, id_: str) -> Named:
        """A unit, or a kind of artifact."""
        return self.entry("units" if id_ in self.rules.units else "artifacts", id_)

    def action(self, id_: str) -> Named:
        names = (action.name for action in self.rules.all_actions if action.id == id_)
        return Named("actions", id_, next(names, spaced(id_)))

    def place(self, hex_: str) -> Place:
        return Place(hex_, self.cities.get(hex_))

    def label(self, name: str) -> str:
        """A block or an artifact, where its owner is plain."""
        return str(self.pieces.labels.get(name) or self.pieces.stem(name))

    def called(self, name: str) -> str:
        """Its label; and its owner too, if it is not the reader's and has a namesake."""
        owner = self.owners.get(name)
        if owner in (None, self.reader) or not self.pieces.namesakes(name):
            return self.label(name)
        return str(Message("name.owned", player=owner, piece=self.label(name)))

    def piece(self, name: str) -> Piece:
        kind = self.kinds.get(name)
        return Piece(self.label(name), self.unit(kind) if kind else None)

    def block(self, name: str) -> Block:
        brief = name in self.in_battle and self.in_battle.isdisjoint(self.pieces.namesakes(name))
        return Block(self.owners.get(name), self.piece(name), brief)

    def actor(self, data: Mapping[str, Any]) -> Block:
        """The event's block, which may be hidden from the reader."""
        return self.block(data["block"]) if data.get("block") else Block(data["player"], None)

    def thing(self, word: object) -> object:
        """Anything that can be chosen, or that a variable can hold."""
        if isinstance(word, list | tuple):
            things = [self.thing(one) for one in word]
            return Message("figure.all", names=things) if things else Message("figure.none")
        if word is None or isinstance(word, bool) or word in ("true", "false"):
            is_so = word in (True, "true")
            return Message(
                "figure.none" if word is None else "figure.yes" if is_so else "figure.no"
            )
        word = str(word)
        if word in self.owners:
            return self.block(word)
        if word in self.kinds or self.pieces.kind_in(word):
            return self.piece(word)
        if word in self.board:
            return self.place(word)
        if unseen := _unseen(word):
            return unseen
        return Player(word) if word in self.players else self._entry(word) or self.word(word)

    def word(self, id_: str) -> str:
        """For an id that has no name of its own, such as a phase of the moon."""
        words = spaced(id_)
        if (own := self.rules.phrases.word(words)) != words:
            return own
        return phase_word(id_) if id_ in PHASE.words else keyword(words)

    def _entry(self, id_: str, tables: Iterable[str] = ENTRY_TABLES) -> Named | None:
        found = (self.entry(kind, id_) for kind in tables if id_ in getattr(self.rules, kind))
        return next(found, None)

    def prose(self, text: str) -> str:
        """Text into which an effect or a bot has written ids."""
        if translated := self.rules.phrases.sentence(text, self._value):
            return quoted(translated)
        text = _WORD.sub(lambda found: self._in_prose(found[0]), text)
        for player in self.players:
            text = text.replace(f"{player}'s", str(Message("name.owner", player=player)))
        return quoted(text)

    def _value(self, words: str) -> str:
        """What an effect wrote for one `{value}` of a sentence that is translated."""
        if words in self.pieces.labels or self.pieces.kind_in(words):
            return self.label(words)
        if (city := _CITY.fullmatch(words)) and city[2] in self.board:
            return str(Place(city[2], self.rules.phrases.word(city[1])))
        if len(items := _BETWEEN_ITEMS.split(words)) > 1:
            return str(Message("figure.all", names=list(map(self._value, items))))
        return str(self.thing(None if words == "none" else words))

    def _in_prose(self, word: str) -> str:
        if word in self.players or word.isalnum():
            return word
        if word in self.pieces.labels or self.pieces.kind_in(word):
            return self.label(word)
        return str(self._entry(word) or word)

    def say(self, said: Message | str | None) -> str:
        """One of the engine's prompts, refusals or warnings, with names in place of its ids."""
        if isinstance(said, Message):
            return quoted(str(self._named("", said))).strip()
        return self.prose(said or "")

    def refusal(self, error: IllegalOrder | MalformedOrder) -> str:
        why, *hint = [error.message] if isinstance(error, IllegalOrder) else error.messages
        return printable(self.say(Message("note.hinted", why=why, hint=hint[0]) if hint else why))

    def _named(self, key: str, value: Any) -> Any:
        if isinstance(value, Message):
            values = {name: self._named(name, one) for name, one in value.values.items()}
            if value.id.startswith("prompt."):  # A refusal's hexes are as they were typed.
                values |= {"hex": self.place(values["hex"])} if "hex" in values else {}
                values["hexes"] = [*map(self.place, values.get("hexes", ()))]
            return Message(value.id, **values)
        if type(value) in (list, tuple):
            return [self._named(key, one) for one in value]
        if isinstance(value, Named):
            return self._renamed(value)
        if not isinstance(value, str) or key in _AS_TYPED:
            return value
        if key in _PIECES and value in self.pieces.labels:
            return self.called(value)
        if key == "phases":
            return phase_names(self.rules, [value])[0]
        if key == "verb":
            return beside(value)
        if key == "kind":
            return kind_word(value)
        if key == "usage":
            verb, gap, slots = value.partition(" ")
            return beside(verb) + gap + shape(slots, self.rules.phrases)
        if key in _SHAPES:
            usage = shape(value, self.rules.phrases)
            return spaced(usage) if key == "wanted" else usage
        if entry := self._entry(value, _ENTRIES.get(key, ())):
            return entry
        if value in self.players or value in self.board:
            return value
        if spoken() is not ENGLISH and (translated := self._translated_id(key, value)):
            return translated
        return self.word(self.prose(value)) if key in _PLAIN_IDS else self.prose(value)

    def _renamed(self, named: Named) -> Named:
        """The engine gives an entry's English name. A hexside may be several entries."""
        table = getattr(self.rules, _SECTIONS.get(named.kind, named.kind), {})
        names = [table[id_].name for id_ in parts_of(named.id) if id_ in table]
        return named._replace(name=str(Message("figure.all", names=names)) or named.name)

    def _translated_id(self, key: str, id_: str) -> str | None:
        """In English, an id of one word is left to stand for its name."""
        if key == "order":
            verb, *words = id_.split()
            named = (str(self._named("word", word)) for word in words)
            return " ".join([self._translated_id("action", verb) or keyword(verb), *named])
        if key in ("action", "name") and id_ in self.rules.actions:
            return self.rules.actions[id_][0].name
        if key in (*_PIECES, "name") and not self.pieces.kind_in(id_):
            return str(self._entry(id_) or "/".join(map(self._chosen, id_.split("/"))))
        return None

    def _chosen(self, word: str) -> str:
        return word if word in self.players else self.word(word)
