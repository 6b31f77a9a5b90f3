"""Building lines. Every string passes through `line`, so authors' text stays text."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from rich.cells import cell_len, chop_cells
from rich.text import Text

from wkrules.documents import printable
from wkrules.messages import Message

Piece = str | Text | Message

_UNSPACED = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
"""Chinese and Japanese, where a line may break between any two characters."""
_OPENING, _CLOSING = r"(\[{（［｛「『【《〈“‘", r")\]},.;:!?%）］｝」』】》〉”’，。、；：！？％…ー"
_UNSPACED_BREAK = (
    rf"(?<=[^\s{_OPENING}])(?=[^\s{_CLOSING}])(?:(?<=[{_UNSPACED}])|(?=[{_UNSPACED}]))"
)


def line(*pieces: Piece, style: str = "") -> Text:
    """Strings are never read as markup, and their control characters are shown as escapes."""
    made = Text()
    for piece in pieces:
        made.append(piece if isinstance(piece, Text) else printable(str(piece)))
    if style:
        made.stylize_before(style)
    return made


def joined(pieces: Iterable[Piece], between: str | None = None) -> Text:
    """By default, with the language's comma."""
    gap = Message("list.comma") if between is None else between
    return line(gap).join(line(piece) for piece in pieces)


def with_commas(items: Iterable[object]) -> str:
    """Those that are not empty."""
    return str(Message("list.comma")).join(str(item) for item in items if item)


def one_line(text: str) -> str:
    return " ".join(text.split())


def spaced(id_: str) -> str:
    """For an id that has no name of its own."""
    return id_.replace("_", " ")


def quoted(text: str) -> str:
    """Authors mark an order's words with backticks. Players read quotation marks."""
    return re.sub("`([^`]+)`", lambda found: str(Message("name.quoted", words=found[1])), text)


def prose(text: str) -> str:
    """An entry's `text`, as players read it."""
    return quoted(one_line(text))


def sentence(text: str) -> str:
    """An author's phrase with a full stop, if it ends in a word."""
    text = prose(text)
    return str(Message("name.sentence", words=text)) if text[-1:].isalnum() else text


def _rows(text: str, room: int) -> list[tuple[int, int]]:
    """Where each row begins and ends. A word that is too long for a row is cut."""
    breaks = r"(?<= )(?=\S)" if text.isascii() else rf"(?<= )(?=\S)|{_UNSPACED_BREAK}"
    starts, at = [0], 0
    for word in re.split(breaks, text):
        end = at + len(word)
        for part in chop_cells(word.rstrip(), room):
            if at > starts[-1] and cell_len(text[starts[-1] : at] + part) > room:
                starts.append(at)
            at += len(part)
        at = end
    return list(pairwise([*starts, len(text)]))


def wrapped(
    text: str | Message, width: int, first: str = "", rest: str | None = None, *, style: str = ""
) -> list[Text]:
    """Keeps the author's line breaks. `first` and `rest` begin the lines."""
    rest = " " * len(first) if rest is None else rest
    room = max(10, width - len(rest))
    rows: list[str] = []
    for paragraph in str(text).split("\n"):
        words = printable(one_line(paragraph))
        rows += [words[start:end] for start, end in _rows(words, room)]
    begun = ((rest if at else first) + row for at, row in enumerate(rows))
    return [line(row.rstrip(), style=style) for row in begun]


def hung(account: Iterable[Text], width: int) -> list[Text]:
    """Long lines break between words, and hang under their own indent."""
    lines = []
    for one in account:
        if one.cell_len <= width:
            lines.append(one)
            continue
        depth = len(one.plain) - len(one.plain.lstrip(" "))
        for start, end in _rows(one.plain[depth:], max(10, width - depth - 2)):
            lines.append(line(" " * (depth + 2 * bool(start)), one[depth + start : depth + end]))
            lines[-1].rstrip()
    return lines


def flowed(items: Iterable[Text], width: int, indent: str = "  ") -> list[Text]:
    """As many items on each line as fit."""
    lines: list[Text] = []
    for item in items:
        if lines and lines[-1].cell_len + 3 + item.cell_len <= width:
            lines[-1] = line(lines[-1], "   ", item)
        else:
            lines.append(line(indent, item))
    return lines


def table(
    rows: Sequence[Sequence[Piece]], heads: Sequence[str] = (), indent: str = ""
) -> list[Text]:
    """Columns lined up by their width on a terminal. An empty column is left out."""
    cells = [[line(cell) for cell in row] for row in rows]
    if not cells:
        return []
    used = [at for at in range(len(cells[0])) if any(row[at].plain for row in cells)]
    if heads:
        cells.insert(0, [line(head, style="bold") for head in heads])
    widths = {at: max(row[at].cell_len for row in cells) for at in used}
    lines = []
    for row in cells:
        padded = (line(row[at], " " * (widths[at] - row[at].cell_len)) for at in used)
        lines.append(line(indent, joined(padded, "  ")))
        lines[-1].rstrip()
    return lines


def paragraphs(parts: Iterable[Sequence[Text]]) -> list[Text]:
    """With a blank line between those that are not empty."""
    return [one for part in parts if part for one in (Text(), *part)][1:]


def value_words(value: object) -> str:
    if isinstance(value, list) or type(value) is tuple:
        return ", ".join(map(value_words, value)) or "none"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
