"""The board as the page draws it: layers of SVG, and pieces that it can move and light up."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import blake2s
from typing import Any

from wkrules.board.hexes import distance
from wkrules.engine import ArtifactView, BlockView, CityView, GameConfig, HexsideUse, View
from wkrules.messages import Message
from wkrules.render import svg
from wkrules.render.lines import with_commas
from wkrules.render.naming import Naming
from wkrules.render.position import remarks
from wkrules.render.svg import blocks
from wkrules.render.svg.geometry import CORNERS, STAND, bearing, between, bounds, centre
from wkrules.render.svg.markup import points
from wkrules.render.svg.paint import Livery
from wkrules.render.svg.pieces import CELL, in_rows, scale_of

Json = dict[str, Any]


def digest(text: str) -> str:
    return blake2s(text.encode(errors="replace"), digest_size=10).hexdigest()


@lru_cache(maxsize=4096)
def _face(owner: Livery, name: str, rating: str, steps: int, most: int, tint: str) -> str:
    face = blocks.face(owner, name, rating, blocks.edges(steps, most), tint)
    return face + blocks.bold_face(owner, name, rating, steps, tint)


_back = lru_cache(maxsize=64)(blocks.back)
_token = lru_cache(maxsize=512)(blocks.token)


class Painter:
    """Draws one game. It keeps the ground, which is costly and seldom changes."""

    def __init__(self, config: GameConfig) -> None:
        self.rules = config.rules
        wanted = {seat.name: seat.colour for seat in config.seats.values()}
        self.liveries = svg.liveries(config.side, wanted)
        self._ground: tuple[object, Json] = (None, {})
        self._cities: dict[tuple[str, CityView], str] = {}

    def ground(self, view: View) -> Json:
        key = view.terrain, view.hexsides, view.more_hexsides, view.sites, tuple(view.cities)
        if key != self._ground[0]:
            drawn = svg.ground(view, self.rules)
            hexes: dict[str, Json] = {
                hex_: {
                    "at": [round(part, 1) for part in centre(hex_)],
                    "cards": [
                        f"terrain {kind}",
                        *(f"site {site}" for site in view.sites.get(hex_, ())),
                    ],
                }
                for hex_, kind in view.terrain.items()
            }
            for pair, kind in view.all_features():
                for hex_ in pair.split("-"):
                    if f"hexside {kind}" not in hexes[hex_]["cards"]:
                        hexes[hex_]["cards"].append(f"hexside {kind}")
            shape = {"box": list(bounds(view.terrain)), "outline": points(CORNERS), "hexes": hexes}
            self._ground = key, {"id": digest(f"{drawn}{hexes}"), "svg": drawn, **shape}
        return self._ground[1]

    def cities(self, view: View) -> str:
        """Each is drawn once, and so without the tip that gives its gold. The page shows that."""
        drawn = []
        for hex_, city in view.cities.items():
            key = hex_, replace(city, gold=0)
            if key not in self._cities:
                alone = replace(view, cities=dict([key]))
                city_alone = svg.cities(alone, self.liveries, self.rules.phrases)
                self._cities[key] = re.sub("<title>[^<]*</title>", "", city_alone)
            drawn.append(self._cities[key])
        return "".join(drawn)


class Looks:
    """The drawings that one message uses. Each is sent once, and named by its place in `drawn`."""

    def __init__(self, painter: Painter) -> None:
        self.rules, self._liveries = painter.rules, painter.liveries
        self.drawn: dict[str, int] = {}

    def _keep(self, drawing: str) -> int:
        return self.drawn.setdefault(drawing, len(self.drawn))

    def block(self, block: BlockView, *, laden: bool = False) -> int:
        owner = self._liveries[block.owner]
        if block.unit is None:
            return self._keep(_back(owner))
        unit = self.rules.units[block.unit]
        rating = block.rating or str(unit.rating)
        face = _face(owner, unit.name, rating, block.steps or 0, unit.steps, unit.colour)
        face += blocks.corner_badge(block.aside)
        return self._keep(face + blocks.burden() if laden else face)

    def piece(self, player: str, kind: str, steps: int) -> int:
        """A unit or artifact that need not be on the map."""
        if kind in self.rules.units:
            return self.block(BlockView(player, None, None, kind, steps))
        return self._keep(_token(self.rules.artifacts[kind].name, steps))


def pieces(view: View, looks: Looks, names: Naming) -> list[Json]:
    """Every piece that the view has. Those with a `spot` stand on the map."""
    carried = {a.carrier: a for a in view.artifacts if a.carrier}
    hiders: dict[str | None, set[str]] = defaultdict(set)
    for block in view.blocks:
        if block.name is None:
            hiders[block.hex].add(block.owner)
    found: list[Json] = []
    counts: Counter[str] = Counter()
    for block in (*view.blocks, *view.waiting_blocks):
        if block.name is None:
            # An order's `B2/1` does not say whose block it is, so a mixed stack is not numbered.
            stack = f"{block.hex}/{block.owner}" if len(hiders[block.hex]) > 1 else str(block.hex)
            counts[stack] += 1
            about: Json = {"id": f"{stack}/{counts[stack]}", "cards": []}
            about |= {"title": str(Message("piece.hidden")), "look": looks.block(block)}
            about["whose"] = str(Message("piece.whose", player=block.owner))
        else:
            about = _block(block, carried.get(block.name), looks, names)
        found.append(about | {"owner": block.owner, "hex": block.hex})
    found += [_artifact(artifact, looks, names) for artifact in view.artifacts]

    stacks: dict[str, tuple[list[Json], list[Json]]] = defaultdict(lambda: ([], []))
    for piece in found:
        if piece["hex"] and not piece.get("carrier"):
            battle = view.battles.get(piece["hex"])
            attacks = battle and piece.get("owner") in battle.attackers
            stacks[piece["hex"]][0 if attacks else 1].append(piece)
    for hex_, camps in stacks.items():
        _arrange(hex_, *camps)
    return found


def crossings(view: View, uses: Sequence[HexsideUse]) -> list[Json]:
    """An arrow for each hexside that attackers came over. The viewer's own show how full it is."""
    own = {(use.origin, use.hex, view.player): use for use in uses if use.used}
    found = []
    for hex_, battle in view.battles.items():
        for origin, player in dict.fromkeys(battle.entries):
            if distance(origin, hex_) == 1:
                arrow = {"at": between(origin, hex_), "turn": bearing(origin, hex_)}
                if use := own.get((origin, hex_, player)):
                    arrow |= {"label": f"{use.used}/{use.limit}", "full": use.used >= use.limit}
                found.append(arrow | {"player": player})
    return found


def _block(block: BlockView, load: ArtifactView | None, looks: Looks, names: Naming) -> Json:
    name, unit = block.name or "", looks.rules.units[block.unit or ""]
    strength = Message("piece.block", rating=block.rating, steps=block.steps, count=unit.steps)
    carrying = load and Message("piece.carrying", artifact=names.label(load.name))
    return {
        "id": block.name,
        "title": str(names.piece(name)._replace(name=names.called(name))),
        "about": with_commas([strength, remarks(block, names), carrying]),
        "look": looks.block(block, laden=load is not None),
        "cards": [f"unit {block.unit}", *([f"artifact {load.kind}"] if load else [])],
    }


def _artifact(artifact: ArtifactView, looks: Looks, names: Naming) -> Json:
    id_ = "piece.carried" if artifact.carrier else "piece.on_the_ground"
    about = Message(id_, steps=artifact.steps, carrier=names.called(artifact.carrier or ""))
    return {
        "id": artifact.name,
        "title": str(names.piece(artifact.name)),
        "about": str(about),
        "look": looks.piece("", artifact.kind, artifact.steps),
        "cards": [f"artifact {artifact.kind}"],
        "hex": artifact.hex,
        "carrier": artifact.carrier,
    }


def _arrange(hex_: str, attackers: list[Json], others: list[Json]) -> None:
    """Unlike a printed map, this leaves none out: each must be there to be clicked."""
    widths = range(2, 4 + (len(attackers) + len(others)) // 6)
    apart = max((in_rows(attackers, n) + in_rows(others, n) for n in widths), key=scale_of)
    mixed = max((in_rows(attackers + others, n) for n in widths), key=scale_of)
    # Camps that face each other are worth a little size.
    rows = apart if scale_of(apart) >= 0.9 * scale_of(mixed) else mixed
    scale, (x, y) = scale_of(rows), centre(hex_)
    y += STAND.top + STAND.height / 2
    for down, row in enumerate(rows):
        for along, piece in enumerate(row):
            piece["spot"] = [
                round(x + (along - (len(row) - 1) / 2) * CELL * scale, 1),
                round(y + (down - (len(rows) - 1) / 2) * CELL * scale, 1),
                round(scale, 3),
            ]
