"""Events as an account of the game: its headings and indents. `phrases` chooses the messages."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.engine import Event, View
from wkrules.messages import Message, in_english
from wkrules.render.lines import line, table, wrapped
from wkrules.render.naming import Naming
from wkrules.render.phrases import PHRASES, Told
from wkrules.render.players import Players
from wkrules.render.wards import Wards

# Events that open a part of the account, with their own depth and that of what follows.
_OPENS = {"turn": (0, 1), "phase": (1, 2), "battle": (2, 3), "round": (3, 4)}
_CLOSES = {"battle_end": (3, 3), "score": (1, 1), "game_over": (1, 1)}
_IN_PHASE = 2
_STORY_WIDTH = 72
_LINEUP_COLUMNS = ("player", "block", "unit", "rating", "steps")


class Narrator:
    """Tells one reader's events, in order, in as many batches as the caller likes.

    `opening` is that reader's view before the first of them.
    """

    def __init__(self, rules: Ruleset, opening: View) -> None:
        self.names = Naming(rules, opening)
        self._players = Players(opening.sides)
        self._wards = Wards()
        self._depth = 1
        self._heading: list[Told] = []
        """A phase's heading waits until something happens in it."""
        self._begun = False

    def lines(self, event: Event) -> list[Told]:
        """Empty for an event that is not worth telling."""
        self.names.learn(event)
        said = PHRASES[event.kind](self.names, event.data)
        said = [Told(said)] if isinstance(said, Message) else said
        depth, self._depth = (_OPENS | _CLOSES).get(event.kind, (self._depth, self._depth))
        hexes = self._hexes(event)
        lines = [
            told._replace(depth=depth + told.depth, hexes=hexes)
            for told in (*said, *self._wards.lines(self.names, event))
        ]
        if depth < _IN_PHASE:
            self._heading = []
        if event.kind == "phase":
            self._heading = lines
            return []
        if lines:
            lines, self._heading = [*self._heading, *lines], []
        return lines

    def tell(self, events: Iterable[Event]) -> list[Text]:
        """The events' lines, laid out for a terminal."""
        account: list[Text] = []
        for event in events:
            if event.kind == "turn" and self._begun:
                account.append(line())
            for is_lineup, lines in groupby(self.lines(event), _in_lineup):
                account += (_lineup if is_lineup else _indented)(list(lines), self._players)
                self._begun = True
        return account

    def _hexes(self, event: Event) -> tuple[str, ...]:
        data = event.data
        named = [data.get("origin"), *(data.get("path") or ()), data.get("hex")]
        named += str(data.get("where", "")).split("-")
        named += [*data.get("choices", ()), self.names.battle]
        named += [one["hex"] for one in (*data.get("cities", ()), *data.get("blocks", ()))]
        return tuple(
            dict.fromkeys(h for h in named if isinstance(h, str) and h in self.names.board)
        )


def _in_lineup(told: Told) -> bool:
    return told.role in ("camp", "lineup")


def _indented(lines: list[Told], players: Players) -> Iterator[Text]:
    for message, depth, role, _ in lines:
        if role == "story":
            story = message.values["text"].strip()
            texts = wrapped(story, _STORY_WIDTH, "> ", "> ", style="italic")
        elif role == "trace":  # It is for the author.
            texts = [line(in_english(message), style="dim")]
        else:
            texts = [players.text(message, bold="bold underline" if role == "turn" else "bold")]
        yield from (line("  " * depth, text) for text in texts)


def _lineup(lines: list[Told], players: Players) -> list[Text]:
    """In columns, with each camp's title beside its first block."""
    rows, title = [], line()
    for told in lines:
        values = told.message.values
        if told.role == "camp":
            title = players.text(values["camp"])
        else:
            rows.append([title, *(players.text(values[column]) for column in _LINEUP_COLUMNS)])
            title = line()
    return table(rows, indent="  " * lines[0].depth)
