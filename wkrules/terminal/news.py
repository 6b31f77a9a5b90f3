"""What has happened since each person last looked."""

from dataclasses import replace

from rich.text import Text

from wkrules.engine import Event, opening_view
from wkrules.render.lines import hung
from wkrules.render.narration import Narrator
from wkrules.scenario.saves import TOLD, SavedGame
from wkrules.terminal import console
from wkrules.translating import shown


class News:
    """How much each has been told is kept in the save's notes. `None` is the referee."""

    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._narrators: dict[str | None, Narrator] = {}
        kept = saved.notes.get(TOLD)
        counts = kept.items() if isinstance(kept, dict) else ()
        self._told: dict[str | None, int] = {p: n for p, n in counts if isinstance(n, int)}
        self.skip_public()

    def fresh(self, reader: str | None) -> list[Text]:
        events, told = self._saved.game.events(reader), self._told.get(reader, 0)
        if reader not in self._narrators:
            self._narrators[reader] = self._narrator(reader, events[:told])
        self._told[reader] = len(events)
        self._note()
        return hung(self._narrators[reader].tell(events[told:]), console.width())

    def whole(self, reader: str) -> list[Text]:
        events = self._saved.game.events(reader)
        return hung(self._narrator(reader, []).tell(events), console.width())

    def rewind(self) -> None:
        """After an undo there are fewer events."""
        game = self._saved.game
        self._narrators.clear()
        for reader in self._told.keys() & game.players:
            self._told[reader] = min(self._told[reader], len(game.events(reader)))
        self._note()

    def skip_public(self) -> None:
        """What has happened so far is no longer news to the table."""
        self._public_told = len(self._saved.game.public_events())

    def public(self) -> list[Text]:
        """What anybody at the table may know of what has happened since."""
        events, config = self._saved.game.public_events(), shown(self._saved.loaded).config
        opening = replace(opening_view(config, None), blocks=(), waiting_blocks=())
        opening = replace(opening, artifacts=tuple(a for a in opening.artifacts if not a.carrier))
        narrator = Narrator(config.rules, opening)
        narrator.tell(events[: self._public_told])
        return hung(narrator.tell(events[self._public_told :]), console.width())

    def _narrator(self, reader: str | None, told: list[Event]) -> Narrator:
        config = shown(self._saved.loaded).config
        narrator = Narrator(config.rules, opening_view(config, reader))
        narrator.tell(told)
        return narrator

    def _note(self) -> None:
        self._saved.notes[TOLD] = {reader: n for reader, n in self._told.items() if reader}
