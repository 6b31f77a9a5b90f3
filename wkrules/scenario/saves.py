"""A game that is saved after every order, and whose harmless orders can be taken back."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple, Self

from wkrules.documents import InvalidFile
from wkrules.effects import EffectError
from wkrules.engine import Event, Game, Order, View, history, start_game, undo
from wkrules.errors import WkrulesError
from wkrules.messages import Message
from wkrules.scenario import migration, save_file, saved_rules
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.progress import Progress
from wkrules.scenario.save_file import Part, SaveError, is_save
from wkrules.scenario.seats import PERSON
from wkrules.version import __version__

__all__ = ["SaveError", "SavedGame", "is_save"]

TOLD = "told"
"""The note that has how many of its events each seat has been shown."""
CHAPTER_DONE = "chapter_done"
"""The note, for a list of saves, with a finished chapter's number if another follows it."""


class _Taken(NamedTuple):
    """An order that might be taken back, or that one before it would have to be taken past."""

    player: str
    order: Order
    before: history.Checkpoint
    number: int


class SavedGame:
    """Make one with `new`, `open` or `read`. Give orders through it, not through its `game`."""

    def __init__(
        self,
        loaded: LoadedScenario,
        game: Game,
        seed: int,
        rules: dict[str, Any],
        path: Path | None,
    ) -> None:
        self.loaded = loaded
        self.game = game
        self.path = path
        self.seed = seed
        self.seats: dict[str, str] = {}
        """`person`, or a bot's name, for each seat that is not automatic."""
        self.notes: dict[str, Any] = {}
        self.orders: list[tuple[str, Order]] = []
        self.write_file = save_file.write
        self._lock: save_file.Lock | None = None
        self._recent: list[_Taken] = []
        self._final: dict[int, Message | None] = {}
        """Why each order given since the game was opened is final, by its place in `orders`."""
        self._looked_at: set[int] = set()
        """Those for which that takes in the position that they led to."""
        # The parts of the file that only grow are kept as text, and so encoded once.
        self._rules = Part.of(rules)
        self._events: list[Part] = []
        self._steps: list[Part] = []
        """The opening, and then each order, with what it changed on the board."""

    @classmethod
    def new(
        cls,
        loaded: LoadedScenario,
        path: Path | None,
        *,
        seed: int,
        seats: Mapping[str, str],
        notes: Mapping[str, Any] | None = None,
    ) -> SavedGame:
        """With no path, nothing is written. It never replaces a file."""
        saved = cls(loaded, start_game(loaded.config, seed), seed, saved_rules.encode(loaded), path)
        saved.seats, saved.notes = dict(seats), dict(notes or {})
        saved._note_step({}, None)
        if path:
            saved._lock = save_file.Lock(path)
            try:
                if os.path.lexists(path):
                    raise SaveError(Message("save.exists", file=path))
                saved.write()
            except BaseException:
                saved.close()
                raise
        return saved

    @classmethod
    def open(cls, path: Path) -> SavedGame:
        """Resume a game from its state. No order is played again."""
        if not os.path.isfile(path):
            return cls.read(path)  # For its error.
        held = save_file.Lock(path)
        try:
            saved = cls.read(path)
        except BaseException:
            held.release()
            raise
        saved._lock = held
        return saved

    @classmethod
    def read(cls, path: Path) -> SavedGame:
        """Open a game to look at, though another process may be playing it."""
        data = save_file.read(path)
        try:
            data = migration.upgrade(data)
            loaded = saved_rules.decode(data["rules"])
            loaded.files.saved_in.append(path.parent)
            game = history.decoded_game(loaded.config, data["state"], data["events"])
            saved = cls(loaded, game, data["state"]["seed"], data["rules"], path)
            saved.orders = [
                (step["player"], Order.parse(step["order"])) for step in data["steps"][1:]
            ]
            saved.seats = {
                seat: data["seats"][seat] for seat in game.players if seat in data["seats"]
            }
            saved.notes = data["notes"]
            saved._events = [Part.of(event) for event in data["events"]]
            saved._steps = [Part.of(step) for step in data["steps"]]
            saved._look_over()
        except InvalidFile as error:
            how = Message("damage.rules", why=error.problems[0].message)
            raise save_file.damaged(path, how) from None
        except MemoryError:
            raise save_file.too_large(path) from None
        except Exception:  # The checksum held, so the file was forged; that can fail in any way.
            raise save_file.damaged(path, Message("damage.state")) from None
        return saved

    def _look_over(self) -> None:
        """Raises for a state that could not be shown or played on."""
        game = self.game
        for player in game.players:
            game.events(player)
            with suppress(EffectError):  # The pack's fault, which is reported when play meets it.
                game.view(player)
                if (decision := game.decision(player)) and not decision.options:
                    raise ValueError("a decision has no legal order")
        with suppress(EffectError):
            self.position(len(self.orders))

    def next_chapter(self, progress: Progress, notes: Mapping[str, Any]) -> SavedGame:
        """The campaign goes on in this file. The finished chapter is kept in one beside it.

        A seat that is new gets the first bot at the table, or else a person.
        """
        loaded = self.loaded.next_chapter(progress, with_script=False)
        usual = next((who for who in self.seats.values() if who != PERSON), PERSON)
        seats = {seat: self.seats.get(seat, usual) for seat in loaded.config.played}
        notes = {key: value for key, value in notes.items() if key != TOLD}
        following = SavedGame.new(loaded, None, seed=self.seed + 1, seats=seats, notes=notes)
        if self.path:
            stem, finished = f"{self.path.stem}-chapter-{len(progress.chapters) - 1}", copy(self)
            names = chain([stem], (f"{stem}-{number}" for number in count(2)))
            paths = (self.path.with_name(f"{name}.json") for name in names)
            finished.path, finished.notes = next(p for p in paths if not p.exists()), {}
            finished.write()
            following.path, following._lock = self.path, self._lock
            following.write()
            self._lock = None
        return following

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def write(self) -> None:
        if self.path is None:
            return
        if self._lock is None:
            raise SaveError(f"{self.path} is not open for play")
        notes = {key: value for key, value in self.notes.items() if key != CHAPTER_DONE}
        with suppress(EffectError):  # The campaign's fault, which is reported at the table.
            if (sequel := self.loaded.sequel(self.game)) and sequel.progress:
                notes[CHAPTER_DONE] = len(sequel.progress.chapters) - 1
        head = {"written_by": __version__, "seats": self.seats, "notes": notes}
        parts = {key: Part.of(value) for key, value in head.items()}
        parts |= {"rules": self._rules, "state": Part.of(history.encoded_state(self.game))}
        parts |= {"steps": Part.list_of(self._steps), "events": Part.list_of(self._events)}
        self.write_file(self.path, parts)

    def write_to(self, path: Path) -> None:
        """Keep a game that had no file, replacing whatever is there."""
        self.path, self._lock = path, save_file.Lock(path)
        with self:
            self.write()

    def apply(self, player: str, order: Order | str) -> list[Event]:
        """As `Game.apply`. If the file cannot be written, the order is not given."""
        recent = list(self._recent)
        taken, events = self._give(player, order)
        try:
            self.write()
        except BaseException:
            self._take_back(taken)
            self._recent = recent
            raise
        return events

    def make_final(self, why: Message) -> None:
        """The last order cannot be taken back, and nor can its player's before it."""
        self._final[len(self.orders) - 1] = why

    def apply_all(self, player: str, orders: Iterable[Order | str]) -> int:
        """Several answers to one decision, all or none. Returns how many were given.

        It stops short when something else is asked. It does so too if an order fails after a
        final one, since taking that one back would leave the player knowing a die or a secret.
        """
        recent, kind = list(self._recent), self.game.decision_kind(player)
        given: list[_Taken] = []
        try:
            for order in orders:
                if self.game.decision_kind(player) != kind:
                    break
                try:
                    given.append(self._give(player, order)[0])
                except WkrulesError:
                    is_final = any(self._final[taken.number] for taken in given)
                    if not given or (not is_final and self.can_undo(player)):
                        raise
                    break
            self.write()
        except BaseException:
            if given:
                self._take_back(given[0])
            self._recent = recent
            raise
        return len(given)

    def can_undo(self, player: str) -> bool:
        return self.why_no_undo(player) is None

    def why_no_undo(self, player: str) -> Message | None:
        """None if the player's last order can be taken back. Resuming a game begins afresh."""
        given = reversed(range(len(self.orders)))
        last = next((at for at in given if self.orders[at][0] == player), None)
        if last is None or last not in self._final:
            return Message("undo.nothing")
        if self._final[last] is None and all(taken.number != last for taken in self._recent):
            return Message("undo.moved_on")
        if self._final[last] is None and last not in self._looked_at:
            self._final[last] = undo.why_position_tells(self.game, player)
            self._looked_at.add(last)
        return self._final[last]

    def undo(self, player: str) -> Order:
        """Others' orders since then, which were given in secret, stand."""
        if why := self.why_no_undo(player):
            raise SaveError(str(why))
        at = max(at for at, taken in enumerate(self._recent) if taken.player == player)
        earlier, since = self._recent[:at], self._recent[at:]
        try:
            self._give_again(earlier, since[0], since[1:])
            self.write()
        except WkrulesError as error:
            self._give_again(earlier, since[0], since)
            raise SaveError(
                str(error) if isinstance(error, SaveError) else "that can no longer be undone"
            ) from None
        return since[0].order

    def position(self, orders: int) -> View:
        """The referee's view after so many orders."""
        steps = (json.loads(step.text)["board"] for step in self._steps[: orders + 1])
        return history.view_after(self.loaded.config, steps)

    def fingerprint(self, orders: int) -> str:
        """Of the rules, the dice, and all that had happened after so many orders."""
        steps = self._steps[: orders + 1]
        events = self._events[: json.loads(steps[-1].text)["events"]]
        history = Part.list_of([Part.of(self.seed), self._rules, *steps, *events])
        return sha256(history.sorted_text.encode()).hexdigest()

    def events_after(self, orders: int) -> int:
        """How many of the referee's events there were after so many orders."""
        return history.referees_events(self.game, json.loads(self._steps[orders].text)["events"])

    def _give(self, player: str, order: Order | str) -> tuple[_Taken, list[Event]]:
        before = history.Checkpoint(self.game)
        order = Order.parse(order) if isinstance(order, str) else order
        events, final = undo.apply_watched(self.game, player, order)
        taken = _Taken(player, order, before, len(self.orders))
        self._recent = [*self._recent, taken] if not final or before.is_same_secret_phase() else []
        self._final[taken.number] = final
        self._looked_at.discard(taken.number)
        self.orders.append((player, order))
        self._note_step({"player": player, "order": str(order)}, before)
        return taken, events

    def _note_step(self, step: dict[str, Any], before: history.Checkpoint | None) -> None:
        self._events += map(Part.of, history.encoded_events(self.game, len(self._events)))
        board = history.board_changes(self.game, before)
        self._steps.append(Part.of({**step, "events": len(self._events), "board": board}))

    def _take_back(self, first: _Taken) -> None:
        """An order, and all that followed it."""
        first.before.restore()
        del (
            self._events[first.before.logged :],
            self.orders[first.number :],
            self._steps[first.number + 1 :],
        )

    def _give_again(self, earlier: list[_Taken], first: _Taken, kept: list[_Taken]) -> None:
        self._take_back(first)
        self._recent = list(earlier)
        for taken in kept:
            self._give(taken.player, taken.order)
