"""Labels for wooden blocks, at true size, on sheets with cut marks and a ruler."""

from collections.abc import Iterator
from itertools import pairwise

from wkrules.analysis.trial_ground import TrialGround
from wkrules.content.model import Piece, Unit
from wkrules.messages import Message
from wkrules.render.kit.cards import kinds
from wkrules.render.kit.contents import Contents, Force
from wkrules.render.kit.html import Html, element
from wkrules.render.lines import one_line
from wkrules.render.svg.blocks import edges, gem
from wkrules.render.svg.markup import (
    breaks,
    is_wide,
    number,
    placed,
    square,
    stroke,
    tag,
    text,
    text_width,
    tip,
)
from wkrules.render.svg.paint import GOLD, INK, LABEL, Livery, ink_on, mixed

# In millimetres. With the sheet's head, this fits A4's width and Letter's height.
_WIDTH, _HEIGHT, _GAP, _HEADING = 186, 226, 3, 5
# A label is drawn 100 across, about the origin.
_ROOM = 68
_ARROW = "M-9-9H5l8 9l-8 9H-9z"


def label_sheets(found: Contents, ground: TrialGround, size: float) -> Iterator[Html]:
    pitch = size + _GAP
    across = int(_WIDTH // pitch)
    sheets: list[list[Html]] = []
    free = 0.0
    for force in found.forces:
        labels = []
        for piece, count in force.pieces.items():
            face = _face(piece, ground, kinds(piece, found.rules), force.livery)
            labels += [_cut_out(face, force.livery.colour, size)] * count
        for at in range(0, len(labels), across):
            is_full = free < pitch + (0 if at else _HEADING)
            if is_full:
                sheets.append([])
                free = _HEIGHT
            if is_full or not at:
                sheets[-1].append(_heading(force))
                free -= _HEADING
            sheets[-1].append(element("div", *labels[at : at + across], class_="row"))
            free -= pitch
    for at, rows in enumerate(sheets, 1):
        which = Message("kit.sheet", name=found.name, number=at, count=len(sheets))
        notes = Message("kit.ruler", size=number(size)), Message("kit.key")
        head = element(
            "header",
            element("h1", Message("kit.labels"), element("small", which)),
            _ruler(),
            *(element("p", note, class_="note") for note in notes),
        )
        yield element("section", head, *rows, class_="page labels")


def _heading(force: Force) -> Html:
    size = Message("kit.pieces", count=sum(force.pieces.values()))
    return element("h2", force.title, element("small", size))


def _ruler() -> Html:
    ticks = "".join(f"M{mm} 0v{1.4 if mm % 5 else 2.2 if mm % 10 else 3}" for mm in range(101))
    figures = (text(str(mm), (mm, 4.8), 2.4) for mm in range(0, 101, 10))
    drawn = stroke(f"M0 0h100{ticks}", INK, 0.15), *figures
    return Html(
        tag("svg", *drawn, width="100mm", height="7mm", viewBox="0 0 100 7", class_="ruler")
    )


def _cut_out(face: str, colour: str, size: float) -> Html:
    """The colour runs past the edge, so that a cut a little astray shows no white."""
    mm = 100 / size
    start, length = number(50 + 0.7 * mm), number(mm)
    corner = stroke(f"M{start} 50h{length}M50 {start}v{length}", INK, 0.15 * mm)
    marks = (placed((0, 0), corner, turn=turn) for turn in range(0, 360, 90))
    edge = square(
        100, fill="none", stroke=mixed(colour, ink_on(colour), 0.3), stroke_width=0.1 * mm
    )
    side = f"{number(size)}mm"
    drawn = square(100 + mm, fill=colour), edge, *marks, face
    return Html(
        tag("svg", *drawn, width=side, height=side, viewBox="-50 -50 100 100", class_="label")
    )


def _face(piece: Piece, ground: TrialGround, notes: list[str], owner: Livery) -> str:
    ink, edge = ink_on(owner.colour), mixed(owner.colour, INK, 0.5)
    tint = piece.colour if isinstance(piece, Unit) else GOLD
    paper = mixed(LABEL, tint, 0.25) if tint else LABEL
    parts = [tip(piece.name), square(74, rx=4, fill=paper, stroke=edge, stroke_width=0.7)]
    steps, rating = ground.steps(piece), ground.rating(piece)
    for side, count in enumerate(edges(steps, steps)):
        pips = (tag("circle", cx=(at - (count - 1) / 2) * 11, cy=-43, r=3.9) for at in range(count))
        parts.append(placed((0, 0), *pips, turn=90 * side, fill=ink, class_="pips"))
    parts += [
        text(owner.letter, (-43, -43), 9, fill=ink, font_weight="bold"),
        _fitted(piece.name, -20, 29, (13, 11.5, 10, 8.5, 7), font_weight="bold"),
        text(str(rating), (0, 6), 24, room=_ROOM, font_weight="bold")
        if rating
        else placed((0, 6), gem()),
        _fitted(str(Message("kit.list", items=notes)), 24, 17, (8.5, 7.5), room=56),
        _badge(37, tag("circle", r=10, fill=GOLD, stroke=INK), piece.cost),
    ]
    if isinstance(piece, Unit):
        parts.append(_badge(-37, stroke(_ARROW, INK, 1, "#ffffff"), piece.move))
    return "".join(parts)


def _badge(x: float, shape: str, figure: int) -> str:
    return placed((x, 37), shape, text(str(figure), (0, 0), 13, room=16, font_weight="bold"))


def _fitted(
    words: str, y: float, height: float, sizes: tuple[float, ...], room: float = _ROOM, **style: str
) -> str:
    """At the largest size that needs no word broken. At the smallest, it may be cut short."""
    words = one_line(words)
    if is_wide(words):  # It has few characters, of many strokes.
        sizes = (1.3 * sizes[0], *sizes)
    for size in sizes:
        most, ems = int(height / (1.02 * size)), room / size
        lines = _wrapped(words, breaks(words, in_wide_words=False), ems)
        if not _fits(lines, most, ems):
            lines = _evened(words, ems)
        if _fits(lines, most, ems):
            break
    else:
        lines = _wrapped(words, breaks(words), ems, break_words=True)
    if len(lines) > most:
        lines[most - 1 :] = [f"{lines[most - 1][:-1]}…"]
    top = y - (len(lines) - 1) * 0.52 * size
    return "".join(
        text(line, (0, top + at * 1.04 * size), size, room=room, anchor="middle", **style)
        for at, line in enumerate(lines)
    )


def _fits(lines: list[str], most: int, ems: float) -> bool:
    return len(lines) <= most and all(text_width(line, 1) <= ems for line in lines)


def _evened(words: str, ems: float) -> list[str]:
    """A wide script breaks anywhere, so its lines can be of a length, with no character alone."""
    cuts = breaks(words)
    lines = _wrapped(words, cuts, ems)
    while ems > 1 and _fits(narrower := _wrapped(words, cuts, ems - 1), len(lines), ems - 1):
        lines, ems = narrower, ems - 1
    return lines


def _wrapped(words: str, cuts: list[int], ems: float, *, break_words: bool = False) -> list[str]:
    lines = [""]
    for word in (words[start:end] for start, end in pairwise([0, *cuts, len(words)])):
        for part in word if break_words and text_width(word.rstrip(), 1) > ems else [word]:
            if lines[-1] and text_width((lines[-1] + part).rstrip(), 1) > ems:
                lines.append("")
            lines[-1] += part
    return [line.strip() for line in lines if line.strip()]
