"""One reader's log: the narration, in lines that know their hexes."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import pairwise

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.engine.model.events import Event
from wkrules.engine.view import View
from wkrules.render.lines import line
from wkrules.render.narration import Narrator
from wkrules.render.players import Players
from wkrules.web.picture import Json


class Journal:
    def __init__(self, rules: Ruleset, opening: View) -> None:
        self._rules, self._hexes = rules, opening.terrain
        self._painted = {c: player for player, c in Players(opening.sides).colours.items() if c}
        self._narrator = Narrator(rules, opening)
        self._events: list[Event] = []
        self._battle: str | None = None
        self._marks = [(0, self._copied(self._narrator))]
        """The narrator as each turn began, so that an undo retells one turn at most."""
        self.lines: list[Json] = []
        self.lengths = [0]
        """How many lines there were after each number of events."""

    def follow(self, events: Sequence[Event]) -> None:
        """Catch up with all the reader's events, some of which may have been taken back."""
        while events[: len(self._events)] != self._events:
            if self._marks[-1][0] == len(self._events):
                self._marks.pop()
            count, narrator = self._marks[-1]
            self._narrator, self._battle = self._copied(narrator), None
            del self._events[count:], self.lines[self.lengths[count] :], self.lengths[count + 1 :]
        for event in events[len(self._events) :]:
            if event.kind == "turn" and self._marks[-1][0] < len(self._events):
                self._marks.append((len(self._events), self._copied(self._narrator)))
            self._events.append(event)
            self.lines += self._tell(event)
            self.lengths.append(len(self.lines))

    def _copied(self, narrator: Narrator) -> Narrator:
        return deepcopy(narrator, {id(self._rules): self._rules})

    def _tell(self, event: Event) -> Iterator[Json]:
        kind, data = event
        if kind in ("battle", "battle_end"):
            self._battle = data["hex"] if kind == "battle" else None
        named = [data.get("origin"), *(data.get("path") or ()), data.get("hex")]
        named += str(data.get("where", "")).split("-")
        named += [*data.get("choices", ()), self._battle]
        named += [one["hex"] for one in (*data.get("cities", ()), *data.get("blocks", ()))]
        hexes = list(dict.fromkeys(h for h in named if isinstance(h, str) and h in self._hexes))
        travel = {}
        if data.get("origin") and len(hexes) > 1:
            way = [data["origin"], *(data.get("path") or (data.get("from"), data["hex"]))]
            travel = {"player": data["player"], "route": list(dict.fromkeys(filter(None, way)))}
        said = [one for one in self._narrator.words(event) if one.plain.strip()]
        if kind == "story":  # The narrator wraps and marks it for a terminal.
            said = [one for one in said if not one.plain.lstrip().startswith(">")]
            said += [line("    ", row) for row in data["text"].splitlines()]
        if kind == "battle":
            said = list(_without_columns(said))
        for at, text in enumerate(said):
            depth = (len(text.plain) - len(text.plain.lstrip())) // 2
            # A phase's heading comes with the first event that it has to tell.
            heading = depth == 1 and not at and kind not in ("score", "game_over")
            told = {"depth": min(depth, 5), "parts": self._with_dice(text, event)}
            if heading and any("bold" in str(span.style) for span in text.spans):
                yield told | {"kind": "phase", "hexes": []}
            else:
                yield told | {"kind": kind, "hexes": hexes} | travel

    def _with_dice(self, text: Text, event: Event) -> list[Json]:
        """A throw is sent as dice to draw: in words, it runs into the number needed."""
        if event.kind in ("fire", "strike"):
            dice = [(die, die <= event.data["firepower"]) for die in event.data["dice"]]
            words = " ".join(f"[{die}]" if hit else str(die) for die, hit in dice)
            if dice and (at := text.plain.rfind(f": {words} ") + 2) > 1:
                before, _, after = text.divide([at, at + len(words)])
                return [*self._parts(before), {"text": words, "dice": dice}, *self._parts(after)]
        return self._parts(text)

    def _parts(self, text: Text) -> list[Json]:
        cuts = sorted({0, len(text), *(at for span in text.spans for at in span[:2])})
        parts = []
        for start, end in pairwise(cuts):
            part: Json = {"text": text.plain[start:end]}
            for span in (span for span in text.spans if span.start <= start < span.end):
                for word in str(span.style).split():
                    if word in self._painted:
                        part["player"] = self._painted[word]
                    elif word == "bold":
                        part["bold"] = True
            parts.append(part)
        return parts


def _without_columns(said: Sequence[Text]) -> Iterator[Text]:
    """A line-up is padded for a terminal, and the log is narrow and in proportional type."""
    for text in said:
        cells = [text[slice(*cell.span())] for cell in re.finditer(r"\S+(?: \S+)*", text.plain)]
        if len(cells) < 5:
            yield text
            continue
        *camp, player, block, unit, rating, steps = cells
        yield from (line(" " * 6, title, ":") for title in camp)
        yield line(" " * 8, player, "'s ", block, ": ", unit, " ", rating, ", ", steps)
