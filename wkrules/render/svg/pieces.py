"""What stands on the map: blocks, lying artifacts and the marks of battle."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Sized
from typing import NamedTuple, TypeVar

from wkrules.content import Ruleset
from wkrules.engine import View
from wkrules.render.naming import Naming
from wkrules.render.svg import blocks
from wkrules.render.svg.geometry import CORNERS, HEAD, STAND, centre
from wkrules.render.svg.markup import placed, points, stroke, tag, text
from wkrules.render.svg.paint import ALARM, INK, LABEL, Livery

T = TypeVar("T")
ROOMY = 6
"""A hex with more pieces than this is shown again, close up, in the legend."""
_MOST_SHOWN = 12
CELL = blocks.BLOCK + 4


class Stack(NamedTuple):
    """The drawings of a hex's pieces."""

    attackers: list[str]
    others: list[str]

    @property
    def whole(self) -> list[str]:
        return self.attackers + self.others


def stacks(view: View, rules: Ruleset, players: Mapping[str, Livery]) -> dict[str, Stack]:
    found: dict[str, Stack] = defaultdict(lambda: Stack([], []))
    carried: dict[str, list[str]] = defaultdict(list)
    names = Naming(rules, view)
    for artifact in view.artifacts:
        if artifact.carrier:
            carried[artifact.carrier].append(rules.artifacts[artifact.kind].name)
    for block in view.blocks:
        stack, battle = found[block.hex or ""], view.battles.get(block.hex or "")
        camp = stack.attackers if battle and block.owner in battle.attackers else stack.others
        camp.append(blocks.block(block, players[block.owner], names, carried[block.name or ""]))
    for artifact in view.artifacts:
        if not artifact.carrier:
            found[artifact.hex].others.append(blocks.artifact(artifact, names))
    return dict(found)


def pieces(view: View, rules: Ruleset, players: Mapping[str, Livery]) -> str:
    drawn = [
        placed(centre(hex_), _battle() * (hex_ in view.battles), arranged(stack), data_hex=hex_)
        for hex_, stack in stacks(view, rules, players).items()
    ]
    return tag("g", "\n".join(drawn), class_="pieces", fill=INK)


def swords() -> str:
    blades = "M-5-5L5 5M5-5L-5 5M1.5 5L5 1.5M-1.5 5L-5 1.5"
    return tag("circle", r=9.5, fill=ALARM) + stroke(blades, LABEL, 1.6, stroke_linecap="round")


def _battle() -> str:
    corners = points(CORNERS)
    return stroke(f"M{corners}z", ALARM, 3.5, stroke_dasharray="9 5") + placed(
        (0, HEAD - 18), swords(), class_="battle"
    )


def scale_of(rows: Sequence[Sized]) -> float:
    """The size at which rows of pieces fit in a hex."""
    return min(1, STAND.width / CELL / max(map(len, rows)), STAND.height / CELL / len(rows))


def in_rows(stack: list[T], across: int) -> list[list[T]]:
    return [stack[at : at + across] for at in range(0, len(stack), across)]


def arranged(stack: Stack) -> str:
    """As large as they fit. Attackers get rows of their own, unless that shrinks them all."""
    whole = stack.whole
    if len(whole) > _MOST_SHOWN:
        rest = text(f"+{len(whole) - _MOST_SHOWN + 1}", (0, 0), 26, room=50, font_weight="bold")
        more = tag("circle", r=28, fill=LABEL, stroke=INK) + rest
        # From both ends, so that neither camp is left out.
        whole = [*whole[: _MOST_SHOWN // 2], more, *whole[1 - _MOST_SHOWN // 2 :]]
    options = [in_rows(stack.attackers, n) + in_rows(stack.others, n) for n in (2, 3, 4)]
    rows = max([*options, *(in_rows(whole, n) for n in (2, 3, 4))], key=scale_of)
    scale, middle = scale_of(rows), STAND.top + STAND.height / 2
    step = CELL * scale
    return "".join(
        placed(
            ((x - (len(row) - 1) / 2) * step, middle + (y - (len(rows) - 1) / 2) * step),
            drawing,
            scale=scale,
        )
        for y, row in enumerate(rows)
        for x, drawing in enumerate(row)
    )
