"""Showing people no more at a time than their screen holds."""

from collections.abc import Callable, Sequence
from itertools import groupby

from rich.text import Text

from wkrules.documents import fold
from wkrules.messages import Message
from wkrules.terminal import console
from wkrules.terminal.keyboard import Keyboard, WordByWord
from wkrules.terminal.other_names import keyword_meant

_SKIP = "q"
_USUAL_NEWS, _MOST_NEWS = 3, 6
"""Rows. Room for the usual is always left, so that a map keeps its size from order to order."""


def rows_of(lines: Sequence[Text], width: int) -> int:
    return sum(max(1, -(-one.cell_len // width)) for one in lines)


class Screen:
    """`quit` at a pause raises EOFError. A game of bots alone is not `watched`: no pauses."""

    def __init__(
        self, keyboard: Keyboard, is_quit: Callable[[str], bool], *, watched: bool
    ) -> None:
        self._keyboard, self._is_quit, self._watched = keyboard, is_quit, watched
        self._unread = 0
        """Rows shown since a key was last pressed."""
        self._pausing, self._needs_gap = True, False
        self._begun = ""
        """What was typed at a pause, which is kept for the prompt."""

    def height(self) -> int | None:
        """None where nothing scrolls away unread."""
        return self._keyboard.height() if self._watched else None

    def read(self, player: str, completer: WordByWord) -> str:
        begun, self._begun = self._begun, ""
        typed = self._keyboard.read(player, completer, begun)
        self._seen()
        return typed.strip()

    def wait(self, words: Message) -> None:
        """Whoever types more than Enter is not stopped again before the prompt."""
        typed = self._keyboard.wait(str(words)).strip()
        if typed and self._is_quit(typed.split()[0]):
            raise EOFError
        self._seen()
        self._pausing = not typed
        if fold(typed) not in ("", _SKIP):
            self._begun = typed

    def confirm(self, words: str) -> bool:
        """A pipe means what it says."""
        typed = self._keyboard.wait(str(words)) if self._keyboard.attended else "yes"
        self._seen()
        return keyword_meant(typed.strip(), ["yes"]) == "yes"

    def wipe(self) -> None:
        self._keyboard.wipe()
        self._seen()
        self._begun = ""  # It may be the last person's.

    def gap(self) -> None:
        if self._needs_gap:
            self._flow([Text()])

    def _seen(self) -> None:
        self._unread, self._pausing, self._needs_gap = 0, True, False

    def room(self, *, alone: bool = False) -> int | None:
        """The rows for a decision, over its prompt and under the news if that is short.

        To be shown `alone`, it may take the room of the news, at the price of a pause.
        """
        if (height := self.height()) is None:
            return None
        news = self._unread if self._unread <= _MOST_NEWS and not alone else 0
        return height - 1 - max(news, _USUAL_NEWS)

    def show(self, lines: Sequence[Text]) -> None:
        """A page at a time. A short paragraph is not split."""
        height = self.height()
        for has_words, group in groupby(lines, lambda one: bool(one.plain)):
            paragraph = list(group)
            if has_words and height and len(paragraph) <= height // 2:
                self.show_together(paragraph)
            else:
                self._flow(paragraph)

    def show_together(self, lines: Sequence[Text]) -> None:
        self._make_room(rows_of(lines, console.width()))
        self._flow(lines)

    def _flow(self, lines: Sequence[Text]) -> None:
        height, width = self.height(), console.width()
        if height is None and lines:
            console.show(lines)
        for one in lines if height else ():
            rows = rows_of([one], width)
            if one.plain:
                self._make_room(rows)
            elif self._is_full(rows):
                continue  # Not worth a page of its own.
            console.show([one])
            self._unread, self._needs_gap = self._unread + rows, bool(one.plain)

    def _is_full(self, rows: int) -> bool:
        height = self.height()
        return height is not None and self._unread + rows >= height

    def _make_room(self, rows: int) -> None:
        if self._unread and self._pausing and self._is_full(rows):
            self.wait(Message("terminal.more", key=_SKIP))
