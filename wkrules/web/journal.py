"""One reader's log: the narration, in lines that know their hexes."""

from collections.abc import Iterator, Sequence
from copy import deepcopy

from wkrules.content import Ruleset
from wkrules.engine import Event, View
from wkrules.messages import Message
from wkrules.render.narration import Narrator
from wkrules.render.values import spans
from wkrules.web.picture import Json

_DEEPEST = 5
_STORY_DEPTH = 2
"""The page indents only what is deeper than this."""


class Journal:
    def __init__(self, rules: Ruleset, opening: View) -> None:
        self._rules, self._players = rules, set(opening.sides)
        self._narrator = Narrator(rules, opening)
        self._events: list[Event] = []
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
            self._narrator = self._copied(narrator)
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
        for message, depth, role, hexes in self._narrator.lines(event):
            line: Json = {"kind": kind, "depth": min(depth, _DEEPEST), "hexes": list(hexes)}
            if role == "phase":  # Its heading comes with the first event that it has to tell.
                line |= {"kind": "phase", "hexes": []}
            elif data.get("origin") and len(hexes) > 1:
                way = [data["origin"], *(data.get("path") or (data.get("from"), data["hex"]))]
                line |= {"player": data["player"], "route": list(dict.fromkeys(filter(None, way)))}
            if role == "story":
                for row in message.values["text"].splitlines():
                    yield line | {"depth": _STORY_DEPTH, "parts": self._parts(row)}
            else:
                yield line | {"parts": self._parts(message)}

    def _parts(self, said: Message | str) -> list[Json]:
        parts: list[Json] = []
        for span in spans(said):
            player = span.player if span.player in self._players else None
            marks = {"bold": span.bold, "player": player, "dice": span.dice}
            parts.append({"text": span.text} | {key: mark for key, mark in marks.items() if mark})
        # A name keeps its case, but these words are no name.
        first = parts[0] if parts else {}
        owner = first.get("player")
        is_hidden = owner and first["text"] == str(Message("name.hidden", player=owner))
        if is_hidden and not first["text"].startswith(owner):
            first["text"] = first["text"][0].upper() + first["text"][1:]
        return parts
