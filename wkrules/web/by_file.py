"""Serving only one's own seats of a game that is played by file."""

import secrets
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from wkrules.errors import WkrulesError
from wkrules.messages import Message
from wkrules.scenario.by_file import ByFile
from wkrules.scenario.saves import SavedGame
from wkrules.web.lobby import Lobby
from wkrules.web.picture import Json
from wkrules.web.table import Refused, Table


class ByFileTable(Table):
    """Its link is not saved, since the others get the file."""

    def __init__(self, by_file: ByFile, link: str, pace: float, trusted: Collection[str]) -> None:
        self.by_file, self._link = by_file, link
        self._told = {seat: by_file.told(seat) for seat in by_file.seats}
        super().__init__(by_file.saved, pace=pace, trusted=trusted, people=by_file.seats)

    def _links(self) -> dict[str, list[str]]:
        return {self._link: self.by_file.seats}

    def state(self, player: str | None, seats: Collection[str] = (), ground: str = "") -> Json:
        assert player is not None
        with self._lock:
            state, errand = super().state(player, seats, ground), self.by_file.errand()
            if (errand or state["outcome"]) and not (self.closed or self.by_file.is_replaced):
                self.by_file.note_told([player])
            is_unfinished = not state["outcome"] or state.get("campaign", {}).get("goes_on")
            lengths = self._seat_state(player).journal.lengths
            state["by_file"] = {
                "errand": str(errand or ""),
                "then": str(Message("by_file.comes_back")) if is_unfinished else "",
                "since": lengths[min(self._told[player], len(lengths) - 1)],
            }
            if errand and "campaign" in state:
                state["campaign"]["goes_on"] = False
            return state


class ByFileLobby(Lobby):
    """One game, one link and no start page. When its file is replaced, it is opened again."""

    has_start_page = False

    def __init__(self, by_file: ByFile, sit: Callable[[SavedGame], ByFile], pace: float) -> None:
        super().__init__(by_file.path.parent, pace=pace, trusted=set(by_file.saved.seats.values()))
        self._sit, self.link = sit, secrets.token_urlsafe(18)
        self.table = self._laid(by_file)

    def _files(self) -> Iterable[Path]:
        return ()

    def _laid(self, by_file: ByFile) -> ByFileTable:
        table = ByFileTable(by_file, self.link, self.pace, self.trusted)
        table.wake()
        return table

    def close(self) -> None:
        self.table.close()

    def seat(self, link: str) -> tuple[Table, list[str]]:
        with self._lock:
            if link not in self.table.links:
                raise Refused(404, Message("lobby.no_link"))
            if self.table.by_file.is_replaced:
                self.table.close()
                self._go_on(lambda: SavedGame.open(self.table.by_file.path))
            return self.table, self.table.links[link]

    def next_chapter(self, table: Table) -> None:
        with self._lock:
            by_file = self.table.by_file
            sequel = table.saved.loaded.sequel(table.saved.game) if table is self.table else None
            if sequel and (progress := sequel.progress) and not by_file.errand():
                by_file.note_told(by_file.seats)
                following = by_file.next_chapter(progress)
                table.close()
                self._go_on(lambda: following)

    def _go_on(self, opened: Callable[[], SavedGame]) -> None:
        saved = None
        try:
            saved = opened()
            self.table = self._laid(self._sit(saved))
        except WkrulesError as error:
            if saved:
                saved.close()
            raise Refused(409, str(error)) from None
