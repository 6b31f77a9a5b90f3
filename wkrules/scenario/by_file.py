"""Play by file: one save, passed between people who each play their own seats (docs/by-file.md)."""

from __future__ import annotations

import json
import secrets
from collections.abc import Collection, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from wkrules.documents import write_whole
from wkrules.errors import reason_for
from wkrules.messages import Message
from wkrules.scenario import save_file
from wkrules.scenario.progress import Progress
from wkrules.scenario.saves import TOLD, SavedGame, SaveError
from wkrules.scenario.seats import PERSON

_NOTE = "by_file"


def new_notes() -> dict[str, Any]:
    """For a game that begins by file, so that it is not taken for another with the same seed."""
    return {_NOTE: {"id": secrets.token_hex(16)}}


def refuse_without_a_seat(saved: SavedGame) -> None:
    """So that nobody sees another's blocks by forgetting `--as`."""
    people = [seat for seat, who in saved.seats.items() if who == PERSON]
    if _NOTE in saved.notes and len(people) > 1:
        options = [f"--as {seat}" for seat in people]
        raise SaveError(Message("by_file.needs_seat", file=str(saved.path), options=options))


class ByFile:
    """An open game, of which only `seats` are played here.

    How far each has seen it is kept in `records`, a folder of this user's own. Raises SaveError if
    the file does not go on from there, unless it is to be taken as it is, with `accept`.
    """

    def __init__(
        self, saved: SavedGame, seats: Collection[str], records: Path, *, accept: bool = False
    ) -> None:
        assert saved.path is not None
        self.saved, self.path, self._records = saved, saved.path, records
        self._people = [seat for seat, who in saved.seats.items() if who == PERSON]
        self.seats = [seat for seat in self._people if seat in seats]
        if not self.seats:
            others = self._recipients() or self._people
            raise SaveError(Message("by_file.no_part", file=str(self.path), players=others))
        chapter, kept = saved.loaded.chapter, saved.notes.get(_NOTE)
        self._chapter = chapter.number if chapter else 1
        kept = kept if isinstance(kept, dict) else {}
        ended = kept.get("chapters")
        self._ended: list[Any] = ended if isinstance(ended, list) else []
        """The fingerprint of each finished chapter."""
        self._id = str(kept.get("id") or saved.fingerprint(0))
        known = [record for record in map(self._record_of, self.seats) if record.exists()]
        id_ = "by_file.accepted" if accept else "by_file.again" if known else "by_file.first"
        self.greeting = Message(id_, players=self.seats)
        for record in () if accept else known:
            if fault := self._fault(record):
                raise SaveError(Message("by_file.refused", fault=fault))
        try:
            self._remember()
        except OSError as error:
            why = reason_for(error)
            raise SaveError(Message("by_file.no_record", folder=str(records), why=why)) from None
        self._stamp = _stamp(self.path)
        saved.notes[_NOTE] = {"id": self._id, "chapters": self._ended}
        saved.write_file = self._write
        saved.write()

    def _record_of(self, seat: str) -> Path:
        return self._records / f"{sha256(json.dumps([self._id, seat]).encode()).hexdigest()}.json"

    def _fault(self, record: Path) -> Message | None:
        saved, file = self.saved, str(self.path)
        try:
            seen = json.loads(record.read_bytes())
            chapter, orders, fingerprint = (
                int(seen["chapter"]),
                int(seen["orders"]),
                seen["history"],
            )
        except (OSError, ValueError, TypeError, KeyError):
            return Message("by_file.unreadable", file=file, record=str(record))
        if chapter > self._chapter:
            return Message("by_file.older_chapter", file=file, now=self._chapter, seen=chapter)
        if chapter == self._chapter and orders > len(saved.orders):
            return Message("by_file.older", file=file, now=len(saved.orders), seen=orders)
        known = self._ended if chapter < self._chapter else [saved.fingerprint(orders)]
        return None if fingerprint in known else Message("by_file.differs", file=file)

    def _remember(self) -> None:
        orders = len(self.saved.orders)
        seen = {"chapter": self._chapter, "orders": orders}
        text = json.dumps(seen | {"history": self.saved.fingerprint(orders)})
        self._records.mkdir(parents=True, exist_ok=True)
        for seat in self.seats:
            write_whole(self._record_of(seat), text.encode(), private=True)

    @property
    def is_replaced(self) -> bool:
        """Whether another file has been put in this one's place, as when it comes back."""
        return _stamp(self.path) not in (self._stamp, None)

    def _write(self, path: Path, parts: Mapping[str, save_file.Part]) -> None:
        if self.is_replaced:
            raise SaveError(Message("by_file.replaced", file=str(self.path)))
        save_file.write(path, parts)
        self._stamp = _stamp(self.path)
        with suppress(OSError):  # The order is saved. The record catches up with the next.
            self._remember()

    def told(self, seat: str) -> int:
        """How many of the seat's events it has been shown."""
        count = self._told().get(seat)
        return min(count, len(self.saved.game.events(seat))) if isinstance(count, int) else 0

    def _told(self) -> dict[str, Any]:
        kept = self.saved.notes.get(TOLD)
        return kept if isinstance(kept, dict) else {}

    def note_told(self, seats: Collection[str]) -> None:
        """These seats have been shown all that has happened."""
        told = self._told() | {seat: len(self.saved.game.events(seat)) for seat in seats}
        if told != self._told():
            self.saved.notes[TOLD] = told
            self.saved.write()

    def _recipients(self) -> list[str]:
        """Who must have the file, the best next first.

        Of several who decide at once, the first in turn order goes last, and may play straight on.
        """
        game = self.saved.game
        if game.outcome is None:
            return [seat for seat in reversed(game.waiting_for) if seat in self._people]
        others = (seat for seat in self._people if seat not in self.seats)
        return [seat for seat in others if self.told(seat) < len(game.events(seat))]

    def errand(self) -> Message | None:
        """Whom to send the file to. None while there is more to do here, or if nobody needs it.

        Everyone sees a chapter's end before the campaign goes on, since the file then forgets it.
        """
        game, recipients = self.saved.game, self._recipients()
        if not recipients or any(p in self.seats or p not in recipients for p in game.waiting_for):
            return None
        id_ = "by_file.send_ending" if game.outcome else "by_file.send"
        return Message(id_, file=str(self.path), player=recipients[0])

    def next_recipient(self) -> str:
        return self._recipients()[0]

    def next_chapter(self, progress: Progress) -> SavedGame:
        """As `SavedGame.next_chapter`."""
        saved = self.saved
        ended = [*self._ended, saved.fingerprint(len(saved.orders))]
        return saved.next_chapter(
            progress, saved.notes | {_NOTE: {"id": self._id, "chapters": ended}}
        )


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
