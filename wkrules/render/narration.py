"""Events as an account of the game: its headings and indents. The words are in `phrases`."""

from collections.abc import Iterable

from rich.text import Text

from wkrules.content import Ruleset
from wkrules.engine.model.events import Event
from wkrules.engine.view import View
from wkrules.render.lines import line
from wkrules.render.naming import Naming
from wkrules.render.phrases import PHRASES

# Events that open a part of the account, with their own depth and that of what follows.
_OPENS = {"turn": (0, 1), "phase": (1, 2), "battle": (2, 3), "round": (3, 4)}
_CLOSES = {"battle_end": (3, 3), "score": (1, 1), "game_over": (1, 1)}
_IN_PHASE = 2


class Narrator:
    """Tells one reader's events, in order, in as many batches as the caller likes.

    `opening` is that reader's view before the first of them.
    """

    def __init__(self, rules: Ruleset, opening: View) -> None:
        self._naming = Naming(rules, opening)
        self._depth = 1
        self._heading: list[Text] = []
        """A phase's heading waits until something happens in it."""
        self._begun = False

    def tell(self, events: Iterable[Event]) -> list[Text]:
        return [one for event in events for one in self.words(event)]

    def words(self, event: Event) -> list[Text]:
        """No lines for an event that is not worth telling."""
        self._naming.learn(event)
        kind = event.kind
        said = PHRASES[kind](self._naming, event.data)
        depth, self._depth = (_OPENS | _CLOSES).get(kind, (self._depth, self._depth))
        lines = [line("  " * depth, one) for one in ([said] if isinstance(said, Text) else said)]
        if depth < _IN_PHASE:
            self._heading = []
        if kind == "phase":
            self._heading = lines
            return []
        if not lines:
            return []
        gap = [line()] if kind == "turn" and self._begun else []
        lines, self._heading, self._begun = [*gap, *self._heading, *lines], [], True
        return lines
