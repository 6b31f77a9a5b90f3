"""Writing new values in the style of the text around them."""

import re
import sys
import textwrap
from dataclasses import dataclass, replace
from typing import Any

import yaml

from wkrules.editing.spans import Span, column

WIDTH = 100

# Unless they are escaped, the loader refuses these or reads them as spaces.
_UNSEEN = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\xa0\u2007\u2028\u2029\u202f\u3000\ufeff]")


class Block(dict[str, Any]):
    """A mapping that is expected to grow, so each key gets a line."""


def scalar(value: Any, quote: str = "", *, flow: bool = True) -> str:
    """On one line, and in quotes if it needs them or `quote` asks."""

    def dumped(style: str | None, unicode: bool = True) -> str:
        text = yaml.safe_dump(
            [value],
            default_style=style,
            default_flow_style=flow,
            allow_unicode=unicode,
            width=sys.maxsize,
        ).strip()
        return text[1:-1] if flow else text[2:]

    if not isinstance(value, str):
        return "" if value is None else dumped(None)
    value = str(value)
    if "\n" in value or _UNSEEN.search(value):
        return dumped('"', not _UNSEEN.search(value))
    bare = dumped(None)
    # The loader takes curly quotes round a bare value for YAML's own.
    return dumped(quote or '"') if quote or bare[0] in "'\"“‘" else bare


@dataclass(frozen=True)
class Style:
    step: int = 2
    """How far a mapping is indented under its key."""
    dash: int = 2
    """The same for a list."""
    quote: str = ""
    pad: str = ""
    """What stands inside the braces of a mapping."""

    def inline(self, value: Any, *, flow: bool = True) -> str:
        if isinstance(value, dict):
            pairs = ", ".join(f"{self.inline(k)}: {self.inline(v)}" for k, v in value.items())
            return f"{{{self.pad}{pairs}{self.pad}}}" if value else "{}"
        if isinstance(value, list):
            return f"[{', '.join(map(self.inline, value))}]"
        return scalar(value, self.quote, flow=flow)

    def entry(self, key: str | None, value: Any, indent: int, like: Span | None = None) -> str:
        """`key: value`, or with no key `- value`. The first line is not indented."""
        lead = "-" if key is None else f"{self.inline(key, flow=False)}:"
        return lead + self.after_lead(value, indent, like, in_list=key is None, used=len(lead))

    def after_lead(
        self, value: Any, indent: int, like: Span | None, *, in_list: bool, used: int
    ) -> str:
        """What follows the colon or dash of an entry. `like` is a value to take after."""
        if isinstance(value, str) and "\n" in value.strip("\n"):
            return " " + (block_text(value, indent + self.step) or self.inline(value))
        line = self.inline(value, flow=False)
        if not (value and isinstance(value, (dict, list))):
            return f" {line}".rstrip()
        is_mapping = isinstance(value, dict)
        pairs = [*value.items()] if isinstance(value, dict) else [(None, item) for item in value]
        if like and like.entries and like.kind == ("mapping" if is_mapping else "list"):
            flow = like.flow
        else:
            like = None
            flow = not any(isinstance(item, (dict, list)) for _, item in pairs)
        fits = indent + used + len(line) < WIDTH and "\\n" not in line
        if flow and fits and not isinstance(value, Block):
            return f" {line}"
        indent += 2 if in_list else self.step if is_mapping else self.dash
        newline = "\n" + " " * indent
        lines = (self.entry(key, item, indent, neighbour(like, key)) for key, item in pairs)
        return (" " if in_list else newline) + newline.join(lines)


def neighbour(parent: Span | None, key: str | None = None) -> Span | None:
    if parent is None or not parent.entries:
        return None
    return ((key and parent.entry(key)) or parent.entries[-1]).value


def style_at(text: str, root: Span, parent: Span) -> Style:
    """The file's first choice of each kind, and quotes if all the parent's entries have them."""
    chosen: dict[str, Any] = {}
    for _, span, _ in root.walk():
        if span.flow and span.kind == "mapping" and span.entries:
            chosen.setdefault("pad", " " * text.startswith("{ ", span.start))
        for entry in span.entries:
            if entry.key and entry.value.entries and not entry.value.flow:
                depth = column(text, entry.value.entries[0].start) - column(text, entry.start)
                chosen.setdefault("step" if entry.value.kind == "mapping" else "dash", depth)
    style = Style(**{"dash": chosen.get("step", 2), **chosen})
    quotes = {(entry.key or entry.value).style for entry in parent.entries}
    return replace(style, quote=quotes.pop()) if quotes in ({"'"}, {'"'}) else style


def block_text(value: str, indent: int, mark: str = "|") -> str | None:
    """As `|` or `>` and lines. None for a text that would not read back the same."""
    body = value.removesuffix("\n")
    if not body or body[0].isspace() or body[-1] == "\n" or _UNSEEN.search(body):
        return None
    lines = body.split("\n")
    if mark == ">" and all(line == line.strip() and "  " not in line for line in lines):
        wrap = textwrap.TextWrapper(WIDTH - indent, break_long_words=False, break_on_hyphens=False)
        lines = [part for line in lines for part in (*wrap.wrap(line), "")][:-1]
    else:
        mark = "|"
    header = mark + ("-" if body == value else "")
    return "\n".join([header, *(line and " " * indent + line for line in lines)])
