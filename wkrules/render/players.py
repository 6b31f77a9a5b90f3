"""How players are told apart: by name or letter, with colour as a second cue."""

from collections.abc import Mapping
from string import ascii_uppercase

from rich.text import Text

from wkrules.render.lines import line

_COLOURS = ("red", "blue", "green", "yellow", "magenta", "cyan")


class Players:
    def __init__(self, sides: Mapping[str, str]) -> None:
        # A player named for a colour gets it.
        spare = [colour for colour in _COLOURS if colour not in map(str.lower, sides)]
        self.colours = {
            name: name.lower() if name.lower() in _COLOURS else spare.pop(0) if spare else ""
            for name in sides
        }
        self.letters: dict[str, str] = {}
        for name in sides:
            self.letters[name] = next(
                letter
                for letter in name.upper() + ascii_uppercase
                if letter in ascii_uppercase and letter not in self.letters.values()
            )

    def paint(self, player: str | None, text: str) -> Text:
        return line(text, style=self.colours.get(player or "", ""))

    def name(self, player: str) -> Text:
        return self.paint(player, player)
