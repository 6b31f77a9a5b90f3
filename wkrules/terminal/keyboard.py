"""Reading what people type, and wiping the screen between them."""

import io
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.shortcuts import CompleteStyle

from wkrules.documents import fold, printable
from wkrules.render.lines import line
from wkrules.terminal import console, windows
from wkrules.terminal.shorthand import matches

NextWords = Callable[[Sequence[str]], Sequence[str]]
WIPE = "\x1b[H\x1b[2J\x1b[3J"
"""To the top left, then erase the screen, and then the scrollback that it may have gone to."""
_BLANK_LINES = 200
_MENU_LINES = 5
_FEWEST_LINES = 10


class WordByWord(Completer):
    """`other_words` are offered only for a beginning that none of the `next_words` has."""

    def __init__(self, next_words: NextWords, other_words: NextWords | None = None) -> None:
        self._sources = [next_words, *filter(None, [other_words])]

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        *words, begun = re.split(r"[\s,，、]+", document.text_before_cursor.lstrip())
        for source in self._sources if begun else self._sources[:1]:
            options = source(words)
            found = [one for one in options if fold(one).startswith(fold(begun))]
            if found := found or matches(begun, options):
                yield from (Completion(f"{w} ", -len(begun), display=printable(w)) for w in found)
                return


class Keyboard:
    """Raises EOFError at Ctrl-D or the end of a pipe, and KeyboardInterrupt at Ctrl-C."""

    def __init__(self) -> None:
        self.attended = sys.stdin is not None and sys.stdin.isatty()
        """Somebody is there to press Enter. A pipe gives nothing but orders."""
        self._can_draw = console.takes_escape_codes(sys.stdout)
        self._prompts: dict[str, PromptSession[str]] = {}
        """One for each person, so that each has a history of their own."""
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
            sys.stdin.reconfigure(errors="replace")

    def read(self, player: str, completer: WordByWord, begun: str = "") -> str:
        prompt = f"{printable(player)}> "
        if not (self.attended and self._can_draw):
            return self._plain(prompt)
        if player not in self._prompts:
            depth = ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None
            self._prompts[player] = PromptSession(
                complete_while_typing=False,
                complete_style=CompleteStyle.MULTI_COLUMN,
                reserve_space_for_menu=_MENU_LINES,
                color_depth=depth,
            )
        return self._prompts[player].prompt(prompt, completer=completer, default=begun)

    def wait(self, words: str) -> str:
        """For Enter. Gives whatever was typed before it."""
        if not self.attended:
            return ""
        if not self._can_draw:
            return self._plain(f"{printable(words)} ")
        return PromptSession[str](erase_when_done=True).prompt(f"{printable(words)} ")

    def height(self) -> int | None:
        """The rows of the screen, if there is one and somebody at it."""
        if not (self.attended and self._can_draw):
            return None
        return max(_FEWEST_LINES, shutil.get_terminal_size().lines)

    def wipe(self) -> None:
        if self._can_draw or (sys.stdout.isatty() and not windows.clear()):
            sys.stdout.write(WIPE if self._can_draw else "\n" * _BLANK_LINES)
            sys.stdout.flush()

    def status(self, words: str) -> None:
        """A line that the next one replaces. With no words, it is taken away."""
        if self._can_draw:
            sys.stdout.write(f"\r\x1b[K{console.encodable(printable(words), sys.stdout)}")
            sys.stdout.flush()

    def _plain(self, prompt: str) -> str:
        if self.attended:
            console.show([line(prompt)])
        typed = sys.stdin.readline() if sys.stdin else ""
        if not typed:
            raise EOFError
        if not self.attended:
            console.show([line(prompt, typed.strip())])
        return typed
