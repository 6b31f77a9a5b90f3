"""Writing SVG. An author's words reach the picture only through `text`, `tip` or an attribute."""

import re
from collections.abc import Iterable
from html import escape
from unicodedata import category

from rich.cells import cell_len, set_cell_size

from wkrules.documents import printable
from wkrules.messages import ENGLISH, Message, spoken
from wkrules.render.svg.geometry import Point

_NOT_XML = re.compile("[\ufffe\uffff]")


def sans() -> str:
    return f"'Noto Sans', 'Segoe UI', Helvetica, Arial, {_fonts(Message('fonts.sans'))}sans-serif"


def serif() -> str:
    return f"Georgia, 'Noto Serif', 'Times New Roman', {_fonts(Message('fonts.serif'))}serif"


def _fonts(names: Message) -> str:
    """A translator wrote them, and they go into CSS, so only their words are kept."""
    found = (" ".join(re.findall(r"[\w.-]+", one)) for one in re.split("[,\uff0c、]", str(names)))
    return "".join(f"'{name}', " for name in found if name)


def language() -> dict[str, str]:
    """The attributes by which a browser or an editor picks the right forms of characters."""
    return {} if spoken() is ENGLISH else dict.fromkeys(("lang", "xml:lang"), spoken().code)


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{number(x)},{number(y)}" for x, y in corners)


def tag(name: str, /, *children: str, **attributes: str | float | None) -> str:
    """Children are markup. `stroke_width` is written `stroke-width`, and `class_`, `class`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escaped(v) if isinstance(v, str) else number(v)}"'
        for key, v in attributes.items()
        if v is not None
    )
    inside = "".join(children)
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def placed(
    at: Point, *children: str, scale: float = 1, turn: float = 0, **attributes: str | float | None
) -> str:
    transform = f"translate({points([at])})"
    transform += f" rotate({number(turn)})" if turn else ""
    transform += f" scale({number(scale)})" if scale != 1 else ""
    return tag("g", *children, transform=transform, **attributes)


def stroke(path: str, colour: str, width: float, fill: str = "none", **more: str | float) -> str:
    return tag("path", d=path, fill=fill, stroke=colour, stroke_width=width, **more)


def square(side: float, **attributes: str | float | None) -> str:
    return tag("rect", x=-side / 2, y=-side / 2, width=side, height=side, **attributes)


def tip(words: str) -> str:
    """What a browser shows under the pointer, and a screen reader says."""
    return tag("title", escaped(words))


def text_width(words: str, size: float) -> float:
    """A generous guess, since the reader's fonts are unknown."""

    def ems(letter: str) -> float:
        if cell_len(letter) != 1:
            return cell_len(letter) / 2
        if letter in "mwMW":
            return 0.92
        return 0.33 if letter in " fijlrtI.,:'" else 0.72 if letter.isupper() else 0.6

    return size * sum(map(ems, printable(words)))


def is_wide(words: str) -> bool:
    """Whether it has any of a script that is written without spaces, such as Chinese."""
    return any(cell_len(letter) > 1 for letter in words)


def breaks(words: str, *, in_wide_words: bool = True) -> list[int]:
    """Where a line may begin. Punctuation stays with the words that it belongs to."""

    def may_break(before: str, after: str) -> bool:
        if before in " -":
            return True
        if category(before) in ("Ps", "Pi") or category(after) in ("Pe", "Pf", "Po", "Zs", "Mn"):
            return False
        is_between_words = not (before + after).isalnum()
        return is_wide(before + after) and (in_wide_words or is_between_words)

    return [at for at in range(1, len(words)) if may_break(words[at - 1], words[at])]


def text(
    words: str,
    at: Point,
    size: float,
    *,
    room: float | None = None,
    anchor: str = "middle",
    **attributes: str | float | None,
) -> str:
    """One line, with `at` halfway up its capitals. To fit `room`, it shrinks and then is cut."""
    words = printable(words)
    if room is not None and text_width(words, size) > room:
        size = max(0.62 * size, room / text_width(words, 1))
        kept = words = set_cell_size(words, min(cell_len(words), int(4 * room / size)))
        while kept and text_width(words, size) > room + 0.01:
            kept = kept[:-1]
            words = f"{kept.rstrip()}…"
    x, y = at[0], at[1] + 0.36 * size
    return tag("text", escaped(words), x=x, y=y, font_size=size, text_anchor=anchor, **attributes)


def escaped(words: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", printable(words)))
