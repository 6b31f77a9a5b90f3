"""All that the commands print goes through here."""

import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, redirect_stdout
from typing import Any, TextIO

from rich.cells import cell_len
from rich.text import Text

from wkrules.render.lines import line
from wkrules.terminal import windows

_PIPED_WIDTH = 100
_SEVERITY = {"error": "bold red", "warning": "bold yellow", "hint": "cyan", "note": "cyan"}
_LABEL = re.compile(rf"(?:\S.*?:\d+:\d+: )?({'|'.join(_SEVERITY)}):")


def width() -> int:
    """Fixed in a pipe, so that saved output is the same everywhere."""
    return max(40, shutil.get_terminal_size().columns) if sys.stdout.isatty() else _PIPED_WIDTH


def show(lines: Iterable[Text], stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    text = Text("\n").join(lines)
    shown = text.plain
    if _has_colour(stream):
        from rich.console import Console

        console = Console(force_terminal=True, color_system="standard", soft_wrap=True)
        with console.capture() as capture:
            console.print(text, end="")
        shown = capture.get()
    _write(shown, stream)


def say(words: str) -> None:
    show([line(words)])


def show_json(value: Any) -> None:
    """In ASCII, so that it is safe on any terminal."""
    _write(json.dumps(value, indent=2, default=str), sys.stdout)


def diagnostic(text: str) -> list[Text]:
    """Rendered problems, with their `error:` and `hint:` picked out."""
    lines = [line(part) for part in text.split("\n")]
    for one in lines:
        if label := _LABEL.match(one.plain):
            one.stylize(_SEVERITY[label[1]], *label.span(1))
    return lines


def complain(text: str) -> None:
    show(diagnostic(text), sys.stderr)


def prints_aside() -> AbstractContextManager[object]:
    """What a bot prints goes to standard error, so that it is not taken for the report."""
    return redirect_stdout(sys.stderr)


def takes_escape_codes(stream: TextIO) -> bool:
    if not stream.isatty() or os.environ.get("TERM") == "dumb":
        return False
    return sys.platform != "win32" or windows.enable_escape_codes(stream.fileno())


def for_shell(path: str) -> str:
    """As it is typed in a command. Only double quotes work in both of Windows's shells."""
    path = f"./{path}" if path.startswith("-") else path
    if sys.platform == "win32":
        return path if re.fullmatch(r"[\w./\\:-]+", path) else f'"{path}"'
    # shlex would quote every letter outside ASCII.
    return path if re.fullmatch(r"[\w./-]+", path) else shlex.quote(path)


def _has_colour(stream: TextIO) -> bool:
    return not os.environ.get("NO_COLOR") and takes_escape_codes(stream)


def encodable(text: str, stream: TextIO) -> str:
    """A question mark for each cell that it cannot show keeps the map and the tables lined up."""
    encoding = stream.encoding or "utf-8"
    missing = {ord(c): "?" * cell_len(c) for c in set(text) if not c.encode(encoding, "ignore")}
    return text.translate(missing)


def note_if_unreadable(sample: str) -> None:
    """If the terminal cannot show these words of a language."""
    if encodable(sample, sys.stdout) != sample:
        how = "set PYTHONUTF8=1, or use a terminal with UTF-8"
        complain(f"note: the encoding {sys.stdout.encoding} cannot show this language; {how}")


def _write(text: str, stream: TextIO) -> None:
    stream.write(encodable(text, stream) + "\n")
    stream.flush()
