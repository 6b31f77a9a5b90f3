"""What an account calls things, from what its reader has seen so far."""

from collections.abc import Mapping
from typing import Any

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.documents import fold
from wkrules.engine.model.events import Event
from wkrules.engine.view import View
from wkrules.render.lines import line
from wkrules.render.players import Players


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


class Naming:
    def __init__(self, rules: Ruleset, opening: View) -> None:
        self.rules = rules
        self.players = Players(opening.sides)
        self.cities = {hex_: city.name for hex_, city in opening.cities.items()}
        self.homes = {hex_: city.home for hex_, city in opening.cities.items()}
        blocks = (*opening.blocks, *opening.waiting_blocks)
        self.units = {block.name: block.unit for block in blocks if block.name and block.unit}
        self.owners = {block.name: block.owner for block in blocks if block.name}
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
            self.in_battle = {seen["block"] for seen in lined_up}
        if kind == "map" and data["what"] == "city" and data["value"]:
            self.cities[data["where"]] = data["value"]["name"]
            self.homes[data["where"]] = data["value"]["home"]

    def player(self, name: str) -> Text:
        return self.players.name(name)

    def place(self, hex_: str) -> str:
        return f"{self.cities[hex_]} ({hex_})" if self.cities.get(hex_) else hex_

    def piece(self, name: str, kind: str | None) -> str:
        """As in `archer (Bowman)`, unless the name says as much."""
        shown = self.rules.piece(kind).name if kind else ""
        return name if fold(shown).replace(" ", "_") in fold(name) else f"{name} ({shown})"

    def block(self, name: str) -> Text:
        owner = self.owners.get(name)
        if name in self.in_battle:
            return self.players.paint(owner, name)
        whose = f"{possessive(owner)} " if owner and not name.startswith(f"{owner}-") else ""
        return self.players.paint(owner, whose + self.piece(name, self.units.get(name)))

    def actor(self, data: Mapping[str, Any]) -> Text:
        """The event's block, which may be hidden from the reader."""
        if data.get("block"):
            return self.block(data["block"])
        return self.players.paint(data["player"], f"one of {possessive(data['player'])} blocks")

    def thing(self, word: str) -> Text:
        """A block, a hex or anything else that can be chosen."""
        return self.block(word) if word in self.owners else line(self.place(word))
