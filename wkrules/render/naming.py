"""What an account calls things, from what its reader has seen so far."""

from collections.abc import Mapping
from typing import Any

from wkrules.content import Ruleset
from wkrules.engine import Event, View
from wkrules.messages import Named
from wkrules.render.values import Block, Piece, Place


class Naming:
    def __init__(self, rules: Ruleset, opening: View) -> None:
        self.rules = rules
        self.cities = {hex_: city.name for hex_, city in opening.cities.items()}
        self.homes = {hex_: city.home for hex_, city in opening.cities.items()}
        blocks = (*opening.blocks, *opening.waiting_blocks)
        self.units = {block.name: block.unit for block in blocks if block.name and block.unit}
        self.owners = {block.name: block.owner for block in blocks if block.name}
        self.battle: str | None = None
        """The hex of the battle being fought."""
        self.in_battle: set[str] = set()
        """Those of the line-up just shown, which need no more than their names."""

    def learn(self, event: Event) -> None:
        kind, data = event
        lined_up = [*data["attackers"], *data["defenders"]] if kind == "battle" else []
        for seen in (data, *lined_up, *data.get("blocks", ())):
            if name := seen.get("block"):
                if "unit" in seen:
                    self.units[name] = seen["unit"]
                if "player" in seen:
                    self.owners[name] = seen["player"]
        if kind in ("battle", "battle_end"):
            self.battle = data["hex"] if kind == "battle" else None
            self.in_battle = {seen["block"] for seen in lined_up}
        if kind == "commit":
            self.in_battle.add(data["block"])
        if kind == "map" and data["what"] == "city" and data["value"]:
            self.cities[data["where"]] = data["value"]["name"]
            self.homes[data["where"]] = data["value"]["home"]

    def entry(self, kind: str, id_: str) -> Named:
        """`kind` is one of the ruleset's tables, such as "spells"."""
        return Named(kind, id_, getattr(self.rules, kind)[id_].name)

    def unit(self, id_: str) -> Named:
        """A unit, or a kind of artifact."""
        return self.entry("units" if id_ in self.rules.units else "artifacts", id_)

    def place(self, hex_: str) -> Place:
        return Place(hex_, self.cities.get(hex_))

    def piece(self, name: str, kind: str | None) -> Piece:
        return Piece(name, self.unit(kind) if kind else None)

    def block(self, name: str) -> Block:
        piece = self.piece(name, self.units.get(name))
        return Block(self.owners.get(name), piece, brief=name in self.in_battle)

    def actor(self, data: Mapping[str, Any]) -> Block:
        """The event's block, which may be hidden from the reader."""
        return self.block(data["block"]) if data.get("block") else Block(data["player"], None)

    def thing(self, word: str) -> Block | Place | Named:
        """A block, a hex or anything else that can be chosen."""
        if word in self.rules.cards and word not in self.owners:
            return self.entry("cards", word)
        return self.block(word) if word in self.owners else self.place(word)
