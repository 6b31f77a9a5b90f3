"""Changing one entry of a mapping or list. Each function gives the new text, with every comment."""

import re
from itertools import pairwise
from typing import Any

from wkrules.editing.spans import (
    Entry,
    Span,
    column,
    comments_in,
    indent_at,
    line_end,
    line_start,
    starts_line,
)
from wkrules.editing.style import WIDTH, Style, block_text, neighbour, scalar

_REST_OF_LINE = re.compile(r"([ \t]*,)?[ \t]*(?:#.*)?$", re.MULTILINE)
_COMMA = re.compile(r"(?:(?:\s|#.*+)*+,)?[ \t]*")


def splice(text: str, start: int, end: int, new: str = "") -> str:
    """Comments in the part that is replaced go on lines above it."""
    top, indent = line_start(text, start), " " * indent_at(text, start)
    kept = "".join(f"{indent}{comment.lstrip()}\n" for comment in comments_in(text, start, end))
    return text[:top] + kept + text[top:start] + new + text[end:]


def replaced(text: str, parent: Span, entry: Entry, value: Any, style: Style) -> str:
    old = entry.value
    is_scalar = not isinstance(value, (dict, list))
    quote = old.style if old.style in ("'", '"') else ""
    on_a_line = is_scalar and not old.is_block and (quote or "\n" not in str(value))
    if parent.flow or on_a_line:
        new = scalar(value, quote, flow=parent.flow) if is_scalar else style.inline(value)
        if old.start == old.end:
            new = (" " if text[old.start - 1] in ":-" or not entry.key else ": ") + new
        return splice(text, old.start, old.end, new)
    indent, end, lines = column(text, entry.start), line_end(text, old.end), None
    if isinstance(value, str) and old.style in ("|", ">") and old.value.strip():
        first = end - len(text[line_end(text, old.start) : end].lstrip())
        lines = block_text(value, column(text, first), old.style)
    new = f" {lines}" if lines else ""
    new = new or style.after_lead(
        value, indent, old, in_list=not entry.key, used=entry.lead - entry.start
    )
    # One comment can stay at the end of the first line.
    head, newline, rest = new.partition("\n")
    beside = comments_in(text, entry.lead, line_end(text, entry.lead))
    comments = comments_in(text, entry.lead, end)[len(beside) :]
    top, margin = line_start(text, entry.start), " " * indent_at(text, entry.start)
    above = "".join(f"{margin}{comment.lstrip()}\n" for comment in comments)
    new = head + "".join(beside) + newline + rest
    return text[:top] + above + text[top : entry.lead] + new + text[end:]


def inserted(text: str, parent: Span, index: int, key: str | None, value: Any, style: Style) -> str:
    entries = parent.entries
    if parent.flow:
        new = ("" if key is None else f"{style.inline(key)}: ") + style.inline(value)
        return _in_brackets(text, parent, index, new)
    indent = column(text, entries[0].start)
    like = entries[index - 1].value if index else neighbour(parent)
    new = style.entry(key, value, indent, like)
    gaps = ["\n\n" in text[a.end : b.start] for a, b in pairwise(entries)]
    # A new last section of the file stands apart, if the one before it does.
    is_section = indent == 0 and index == len(entries) and "\n" in new
    is_spaced = bool(gaps) and (gaps[-1] if is_section else all(gaps))
    newline = "\n" * (1 + is_spaced) + " " * indent
    if index == 0:
        return splice(text, entries[0].start, entries[0].start, new + newline)
    # Comments that are indented under the entry before belong to it.
    under = re.compile(rf".*(?:\n {{{indent + 1},}}#.*)*").match(text, entries[index - 1].end)
    assert under is not None
    return splice(text, under.end(), under.end(), newline + new)


def _in_brackets(text: str, parent: Span, index: int, new: str) -> str:
    entries = parent.entries
    if not entries:
        return splice(text, parent.start + 1, parent.start + 1, new)
    leading = [entry for entry in entries if starts_line(text, entry.start)]
    indent = column(text, leading[-1].start) if leading else indent_at(text, parent.start) + 2
    at = entries[index - 1].end if index else entries[0].start
    one_a_line = len(leading) >= max(len(entries) - 1, 1) and len(leading) + len(entries) != 3
    too_long = column(text, line_end(text, at)) + len(new) + 2 > WIDTH
    gap = "\n" + " " * indent if one_a_line or too_long else " "
    if index == 0:
        return splice(text, at, at, f"{new},{gap}")
    if gap != " " and (rest := _REST_OF_LINE.match(text, at)):
        comma = "," if rest[1] else ""
        return text[:at] + ("" if comma else ",") + rest[0] + gap + new + comma + text[rest.end() :]
    return splice(text, at, at, f",{gap}{new}")


def removed(text: str, parent: Span, entry: Entry) -> str:
    """The last entry of a block leaves an empty value."""
    index = parent.entries.index(entry)
    before = parent.entries[index - 1] if index else None
    after = parent.entries[index + 1] if index + 1 < len(parent.entries) else None
    start, end = entry.start, entry.end
    if parent.flow:
        if after and "\n" not in text[end : after.start]:
            return splice(text, start, after.start)
        if before and not comments_in(text, before.end, start):
            if not (starts_line(text, start) and comments_in(text, end, line_end(text, end))):
                return splice(text, before.end, end)
        comma = _COMMA.match(text, end)
        end = comma.end() if comma else end
        if text[end] != "\n" or not starts_line(text, start):
            return splice(text, start, end, " " * (text[end] == "#" and text[start - 1] != " "))
    elif after and not starts_line(text, start):  # It shares its line with a dash.
        return splice(text, start, after.start)
    start, end = line_start(text, start), line_end(text, end) + 1
    if text[:start].endswith("\n\n") and text[end : end + 1] in ("\n", ""):
        if not comments_in(text, start, end):
            return text[: start - 1] + text[end:]
    return splice(text, start, end)


def unfolded(text: str, entry: Entry, style: Style) -> str:
    """With a line for each entry of a mapping in braces, which holds no comment."""
    span = entry.value
    newline = "\n" + " " * (column(text, entry.start) + style.step)
    lines = "".join(newline + text[inner.start : inner.end] for inner in span.entries)
    end = line_end(text, span.end)
    return text[: span.start].rstrip(" ") + text[span.end : end] + lines + text[end:]
