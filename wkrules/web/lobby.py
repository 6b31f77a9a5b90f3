"""The games that a server has: starting them, resuming them, and finding one by a seat's link."""

import os
import re
import secrets
import sys
import threading
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wkrules.bots.seating import SHIPPED, BotError
from wkrules.documents import printable, real_path
from wkrules.errors import reason_for
from wkrules.messages import Message
from wkrules.scenario.by_file import refuse_without_a_seat
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.save_file import Lock, summarize, unused_path
from wkrules.scenario.saves import CHAPTER_DONE, SavedGame, SaveError
from wkrules.scenario.seats import PERSON
from wkrules.web import titles
from wkrules.web.links import LINKS, links_in, new_links
from wkrules.web.offers import Offers
from wkrules.web.picture import Json
from wkrules.web.preview import preview
from wkrules.web.shelf import Shelf
from wkrules.web.table import Refused, Table

MAX_TRIALS = 8
"""Games with no file. One more closes the oldest."""
_LABEL = "label"
"""The note with the name that the host gave a game."""
_FILE = "file"
"""The note that names the file for which a save's links were made. A copy has another name."""


class _Listing(NamedTuple):
    """A file in the list of saved games. It is read again only when its `stamp` changes."""

    stamp: tuple[int, ...] | None
    row: Json
    notes: Json
    """The save's own. With `problem`, they give the words of the row in any language."""
    problem: object
    links: Iterable[str]
    is_copy: bool


class Lobby:
    """`key` is the host's link. Only the host may start or list games, or see their links."""

    has_start_page = True

    def __init__(
        self,
        folder: Path,
        *,
        pace: float = 0,
        trusted: Collection[str] = (),
        shelf: Shelf | None = None,
    ) -> None:
        self.offers = Offers(shelf or Shelf())
        self.folder, self.pace, self.trusted = folder, pace, trusted
        self.key = secrets.token_urlsafe(18)
        self._lock = threading.RLock()
        self._tables: dict[Path, Table] = {}
        self._trials: list[Table] = []
        self._homes: dict[str, Path] = {}
        """The file of each link, so that one from before a restart opens its game."""
        self._listed: dict[Path, _Listing] = {}
        self.saves()

    def is_host(self, key: str) -> bool:
        return self.has_start_page and secrets.compare_digest(key.encode(), self.key.encode())

    def close(self) -> None:
        for table in [*self._tables.values(), *self._trials]:
            table.close()

    def seat(self, link: str) -> tuple[Table, list[str]]:
        for table in reversed(self._trials):  # A campaign's chapters share their links.
            if link in table.links:
                return table, table.links[link]
        path = self._homes.get(link)
        if path is not None:
            try:
                table = self._tables.get(path) or self.resume(path)
            except (SaveError, BotError) as error:  # Its words name the host's files.
                print(error, file=sys.stderr)
                raise Refused(409, Message("lobby.cannot_open")) from None
            if link in table.links:
                return table, table.links[link]
        raise Refused(404, Message("lobby.no_link"))

    def start(
        self,
        loaded: LoadedScenario,
        seats: Mapping[str, str],
        seed: int | None = None,
        *,
        keep: bool = True,
    ) -> Table:
        """A seat that is not named is a person's. Without `keep`, the game has no file."""
        played = loaded.config.played
        if unknown := seats.keys() - played:
            raise Refused(422, Message("lobby.no_seat", seat=min(unknown)))
        seats = {player: seats.get(player, PERSON) for player in played}
        if strange := set(seats.values()) - {PERSON, *SHIPPED, *self.trusted}:
            raise Refused(422, Message("lobby.no_bot", bot=min(strange)))
        notes = {LINKS: new_links(p for p in seats if seats[p] == PERSON)} | titles.notes_on(loaded)
        stem = "-".join(re.findall(r"[a-z0-9]+", loaded.name.lower()))[:40] or "game"
        seed = secrets.randbits(53) if seed is None else seed  # Any JSON tool keeps 53 bits.
        with self._lock:
            if not keep:
                return self._lay(SavedGame.new(loaded, None, seed=seed, seats=seats, notes=notes))
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                why = Message("lobby.no_folder", folder=self.folder, why=reason_for(error))
                raise SaveError(why) from None
            path = unused_path(self.folder, stem)
            notes[_FILE] = path.name
            return self._lay(SavedGame.new(loaded, path, seed=seed, seats=seats, notes=notes))

    def resume(self, path: Path, seats: Mapping[str, str] | None = None) -> Table:
        with self._lock:
            if table := self._tables.get(real_path(path)):
                return table
            saved = SavedGame.open(path)
            try:
                refuse_without_a_seat(saved)
            except SaveError:
                saved.close()
                raise
            saved.seats |= seats or {}
            self.saves()
            homes = {self._homes.get(link) for link in links_in(saved.notes)} - {real_path(path)}
            if any(home and (home in self._tables or home.exists()) for home in homes):
                del saved.notes[LINKS]  # It is a copy, and they lead to the original.
            saved.notes[_FILE] = real_path(path).name
            return self._lay(saved)

    def next_chapter(self, table: Table) -> None:
        """Seats keep their links. It does nothing if another player has already gone on."""
        with self._lock:
            saved = table.saved
            sequel = None if table.closed else saved.loaded.sequel(saved.game)
            if sequel and sequel.progress:
                following = saved.next_chapter(sequel.progress, saved.notes)
                following.notes |= titles.notes_on(following.loaded)
                table.close()
                self._lay(following).saved.write()

    def _lay(self, saved: SavedGame) -> Table:
        try:
            table = Table(saved, pace=self.pace, trusted=self.trusted)
        except BaseException:
            saved.close()
            raise
        if saved.path is None:
            for oldest in self._trials[: 1 - MAX_TRIALS]:
                oldest.close()
            self._trials = [*self._trials[1 - MAX_TRIALS :], table]
        else:
            self._tables[real_path(saved.path)] = table
            self._homes |= dict.fromkeys(table.links, real_path(saved.path))
        table.wake()
        return table

    def choices(self) -> Json:
        """What the start page offers."""
        return self.offers.listing() | {"bots": list(SHIPPED), "saves": self.saves()}

    def _files(self) -> Iterable[Path]:
        """A name that leads nowhere is kept too, so that the list can say so."""
        try:
            found = [path for path in self.folder.iterdir() if path.suffix.lower() == ".json"]
        except OSError:  # There is none until a game is saved, which will say what is wrong.
            found = []
        return dict.fromkeys([*map(real_path, found), *filter(os.path.lexists, self._tables)])

    def saves(self) -> list[Json]:
        """The newest first. No game is loaded for this, so some damage shows only when opened."""
        with self._lock:
            listed = self._listed = {path: self._listing(path) for path in self._files()}
            for path in sorted(listed, key=lambda path: (listed[path].is_copy, path)):
                for link in listed[path].links:
                    self._homes.setdefault(link, path)
        words, rows = titles.shipped_words(), []
        for path, listing in listed.items():
            game = printable(titles.title_in(listing.notes, words) or path.stem)
            name = printable(str(listing.notes.get(_LABEL) or game))
            problem = printable(str(listing.problem)) if listing.problem else None
            rows.append(listing.row | {"game": game, "name": name, "problem": problem})
        return sorted(rows, key=lambda row: -row["saved"])

    def _name_of(self, path: Path) -> str:
        """One from elsewhere goes by its whole path, since a save here may have the same name."""
        return printable(path.name if path.parent == real_path(self.folder) else str(path))

    def _listing(self, path: Path) -> _Listing:
        row: Json = {"file": self._name_of(path), "seats": {}, "orders": 0, "saved": 0}
        stamp = None
        with suppress(OSError):
            status = path.stat()
            stamp = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            row["saved"] = status.st_mtime
        if (known := self._listed.get(path)) and known.stamp == stamp:
            return known
        try:
            seats, notes, row["orders"], row["turn"], row["is_over"] = summarize(path)
        except SaveError as error:
            return _Listing(stamp, row, {}, error.why, (), is_copy=False)
        row["chapter_done"] = notes.get(CHAPTER_DONE)
        row["seats"] = {printable(seat): printable(str(who)) for seat, who in seats.items()}
        return _Listing(stamp, row, notes, None, links_in(notes), notes.get(_FILE) != path.name)

    def _file(self, name: object) -> Path:
        with self._lock:
            for path in self._files():
                if self._name_of(path) == name:
                    return path
        raise Refused(404, Message("lobby.no_save"))

    def rename(self, file: str, name: str) -> None:
        """The file keeps its own name, and so the seats keep their links."""
        with self._lock:
            if table := self._tables.get(path := self._file(file)):
                return table.note(_LABEL, name)
            with SavedGame.open(path) as saved:
                saved.notes[_LABEL] = name
                saved.write()

    def delete(self, file: str) -> None:
        with self._lock:
            if (path := self._file(file)).parent != real_path(self.folder):
                raise Refused(422, Message("lobby.elsewhere", file=file))
            if table := self._tables.pop(path, None):
                table.close()
            held = Lock(path)
            try:
                path.unlink()
            except OSError as error:
                why = Message("lobby.cannot_delete", file=path, why=reason_for(error))
                raise SaveError(why) from None
            finally:
                held.release()
            self._homes = {link: home for link, home in self._homes.items() if home != path}

    def request(self, asked: Json) -> Table:
        """Start or resume what the start page asks for. It opens only what it has listed."""
        if "save" in asked:
            return self.resume(self._file(asked["save"]))
        if "again" in asked:
            saved = self.seat(str(asked["again"]))[0].saved
            return self.start(saved.loaded, saved.seats, keep=saved.path is not None)
        seats = asked.get("seats", {})
        if not isinstance(seats, dict) or not all(isinstance(who, str) for who in seats.values()):
            raise Refused(400, "`seats` must give `person` or a bot for each player")
        return self.start(self.offers.load(asked), seats)

    def preview(self, asked: Json) -> Json:
        return preview(self.offers.load(asked), is_custom="custom" in asked)
