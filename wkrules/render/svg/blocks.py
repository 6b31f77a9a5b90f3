"""One wooden block or artifact, BLOCK across and centred on the origin."""

import re
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from wkrules.engine import ArtifactView, BlockView
from wkrules.messages import Message
from wkrules.render.naming import Naming
from wkrules.render.position import remarks
from wkrules.render.svg.markup import (
    breaks,
    is_wide,
    placed,
    square,
    stroke,
    tag,
    text,
    text_width,
    tip,
)
from wkrules.render.svg.paint import GOLD, INK, LABEL, Livery, ink_on, mixed

BLOCK = 60
_LABEL, _NAME_SIZE, _WIDE_NAME_SIZE = 42, 10, 15
_SYLLABLE = re.compile("(?:[cpst]h|[bcdfgpt]r|[^aeiouy])[aeiouy]")
_GRAIN = "M-27-19q14-4 27 0t27-1M-27-6q16 4 30 0t24 1M-27 8q12-4 26 0t28-1M-27 20q15 4 28 0t26 0"
# A pause sign, a tower and a boat.
_BADGES = {
    "reserve": "M-5-6h3v12h-3zM2-6h3v12h-3z",
    "shelter": "M-6-6h2v3h3v-3h2v3h3v-3h2v5l-2 2v6h-8v-6l-2-2z",
    "aboard": "M-7 3h14l-3 4h-8zM-1-8l6 8h-6z",
}


def edges(steps: int, most: int) -> list[int]:
    """The pips clockwise from the top. A hit turns a block anticlockwise to the next."""
    printed = [max(0, most - at) for at in range(4)]
    turns = max(0, most - steps)
    return [steps, *(printed[(turns + at) % 4] for at in (1, 2, 3))]


def block(view: BlockView, owner: Livery, names: Naming, carried: Sequence[str] = ()) -> str:
    if view.unit is None or view.steps is None:
        return tag(
            "g",
            tip(str(Message("tip.hidden", player=view.owner))),
            back(owner),
            class_="block hidden",
        )
    unit, piece = names.rules.units[view.unit], names.piece(view.name or "")
    facts = [
        Message("tip.block", player=view.owner, block=piece, rating=view.rating, steps=view.steps),
        carried and Message("piece.carrying", artifact=Message("kit.list", items=carried)),
        remarks(view, names),
    ]
    about = str(Message("kit.list", items=list(filter(None, facts))))
    drawn = face(owner, unit.name, view.rating or "", edges(view.steps, unit.steps), unit.colour)
    load = burden() if carried else ""
    return tag("g", tip(about), drawn, load, corner_badge(view.aside), class_="block")


def back(owner: Livery) -> str:
    ink = ink_on(owner.colour)
    ring = tag("circle", r=15, fill="none", stroke=ink, stroke_width=1.5)
    return _wood(owner.colour) + ring + text(owner.letter, (0, 0), 19, fill=ink, font_weight="bold")


def face(owner: Livery, name: str, rating: str, pips: Sequence[int], tint: str = "") -> str:
    """The pips turn, but the words stay upright. A unit's own colour tints its label."""
    ink, paper = ink_on(owner.colour), mixed(LABEL, tint, 0.25) if tint else LABEL
    parts = [_wood(owner.colour), square(_LABEL, rx=2, fill=paper)]
    for side, count in enumerate(pips):
        radius = 1.5 if side else min(3.2, 17 / max(count, 1))
        dots = [
            tag("circle", cx=(at - (count - 1) / 2) * radius * 3, cy=-26, r=radius)
            for at in range(count)
        ]
        faint = 0.4 if side else None
        parts.append(placed((0, 0), *dots, turn=90 * side, fill=ink, opacity=faint, class_="pips"))
    parts += [
        _name(name, -9.5, _LABEL - 1.5),
        tag("circle", cx=-14, cy=12, r=6, fill=owner.colour),
        text(owner.letter, (-14, 12), 8.5, fill=ink, font_weight="bold"),
        text(rating, (7, 12), 16, room=26, font_weight="bold"),
    ]
    return "".join(parts)


def bold_face(owner: Livery, name: str, rating: str, steps: int, tint: str = "") -> str:
    """Lies unseen over a face, until a page shows it in place of one too small to read."""
    short = _short(name)
    radius, ink = min(4.5, 17 / max(steps, 1)), ink_on(owner.colour)
    dots = (
        tag("circle", cx=(at - (steps - 1) / 2) * radius * 2.4, cy=-22, r=radius, fill=ink)
        for at in range(steps)
    )
    paper = mixed(LABEL, tint, 0.25) if tint else LABEL
    return tag(
        "g",
        square(BLOCK - 1, rx=4, fill=owner.colour),
        *dots,
        tag("rect", x=-26, y=-14, width=52, height=40, rx=2, fill=paper),
        text(short, (0, -4), 19 if cell_len(short) <= 8 else 12, room=49),
        text(rating, (0, 15), 23, room=49, font_weight="bold"),
        class_="bold",
        opacity="0",
    )


def artifact(view: ArtifactView, names: Naming) -> str:
    name = names.rules.artifacts[view.kind].name
    about = tip(str(Message("tip.artifact", artifact=names.piece(view.name), steps=view.steps)))
    return tag("g", about, token(name, view.steps), class_="artifact")


def token(name: str, steps: int) -> str:
    """Round, so that it is never taken for a block."""
    dots = (tag("circle", cx=(at - (steps - 1) / 2) * 6.5, cy=-18, r=2.3) for at in range(steps))
    rim = tag("circle", r=29, fill=GOLD, stroke=INK, stroke_width=1.2)
    middle = tag("circle", r=25, fill=mixed(GOLD, LABEL, 0.7))
    return rim + middle + "".join(dots) + _name(name, -2, 44) + placed((0, 17), gem(), scale=0.7)


def gem() -> str:
    return stroke("M0-9L8 0L0 9L-8 0z", INK, 1.2, GOLD) + stroke("M-8 0H8M0-9V9", INK, 0.5)


def burden() -> str:
    """The mark of a block that carries an artifact: a gold rim, and a gem clear of its pips."""
    rim = square(BLOCK + 1, rx=5, fill="none", stroke=GOLD, stroke_width=4)
    disc = tag("circle", r=11, fill=INK, stroke=GOLD, stroke_width=2)
    return tag("g", rim, placed((27, -25), disc, gem()), class_="burden")


def badge(aside: str) -> str:
    """The mark of a block that is out of the fight."""
    disc = tag("circle", r=12, fill=INK, stroke=LABEL, stroke_width=1.5)
    return disc + stroke(_BADGES[aside], LABEL, 1, LABEL)


def corner_badge(aside: str | None) -> str:
    """Clear of the pips."""
    return placed((-26, -22), badge(aside), scale=0.7, class_="aside") if aside else ""


def _wood(colour: str) -> str:
    dark = mixed(colour, "#000000", 0.45)
    return (
        placed((2, 3), square(BLOCK + 1, rx=5, fill=INK, opacity=0.3))
        + placed((0.8, 1.6), square(BLOCK, rx=4, fill=dark))
        + square(BLOCK, rx=4, fill=colour, stroke=dark)
        + stroke(_GRAIN, dark, 0.8, opacity=0.25)
    )


def _short(name: str) -> str:
    """A wide script has no abbreviations, so its names are left to shrink."""
    if is_wide(name) or cell_len(name) <= 6:
        return name
    *others, last = name.split() or [""]
    return set_cell_size(others[0][0] + last if others else last, 4).strip()


def _lines(name: str, room: float) -> list[str]:
    """Two if need be: broken at a space, anywhere in a wide script, or else with a hyphen."""
    width = text_width(name, _NAME_SIZE)
    cuts = breaks(name)
    pairs = [[name[:at].strip(), name[at:]] for at in cuts if width > room]
    if not cuts and width > 1.35 * room:
        syllables = [found.start() for found in _SYLLABLE.finditer(name, 2)] or [len(name) // 2]
        pairs = [[f"{name[:at]}-", name[at:]] for at in syllables]
    return min(pairs, key=lambda pair: max(text_width(one, 1) for one in pair), default=[name])


def _name(name: str, y: float, room: float) -> str:
    lines = _lines(name[:60], room)
    top = y - (len(lines) - 1) * 5.2
    # Characters of many strokes need all the size that there is room for.
    size = _WIDE_NAME_SIZE if is_wide(name) and not lines[1:] else _NAME_SIZE
    return "".join(
        text(line, (0, top + at * 10.4), size, room=room) for at, line in enumerate(lines)
    )
