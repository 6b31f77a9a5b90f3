"""How players are told apart: by name or letter, with colour as a second cue."""

from collections.abc import Mapping
from string import ascii_uppercase

from rich.text import Text

from wkrules.render.lines import joined, line
from wkrules.render.values import spans

_COLOURS = ("red", "blue", "green", "yellow", "magenta", "cyan")


class Players:
    def __init__(self, sides: Mapping[str, str]) -> None:
        # A player named for a colour gets it.
        spare = [colour for colour in _COLOURS if colour not in map(str.lower, sides)]
        self.colours = {
            name: name.lower() if name.lower() in _COLOURS else spare.pop(0) if spare else ""
            for name in sides
        }
        # Initials are handed out first, so that brown cannot take orange's.
        owners: dict[str, str] = {}
        for wanted in (1, None):
            for name in (name for name in sides if name not in owners.values()):
                options = (name.upper() + ascii_uppercase)[:wanted]
                free = [c for c in options if c in ascii_uppercase and c not in owners]
                owners |= dict.fromkeys(free[:1], name)
        letters = {name: letter for letter, name in owners.items()}
        self.letters = {name: letters[name] for name in sides}

    def paint(self, player: str | None, text: str) -> Text:
        return line(text, style=self.colours.get(player or "", ""))

    def name(self, player: str) -> Text:
        return self.paint(player, player)

    def text(self, said: object, bold: str = "bold") -> Text:
        """A message, or one of its values, for a terminal."""
        pieces = []
        for span in spans(said):
            if span.dice:
                dice = (line(str(die), style=bold if die.hit else "") for die in span.dice)
                pieces.append(joined(dice, " "))
            else:
                painted = self.paint(span.player, span.text)
                pieces.append(line(painted, style=bold if span.bold else ""))
        return line(*pieces)
