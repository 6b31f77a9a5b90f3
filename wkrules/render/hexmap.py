"""The map in characters, from a view and the rules alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from wkrules.board.hexes import beside, coordinates, hex_name, hexside
from wkrules.content import Ruleset
from wkrules.content.model import Feature
from wkrules.documents import printable
from wkrules.engine import CityView, View
from wkrules.messages import Message
from wkrules.render.lines import flowed, joined, line, paragraphs
from wkrules.render.players import Players

CITY, PORT, CROWD, BATTLE, ARTIFACT = "*", "@", "+", "!", "$"
_OUTLINE = {"nw": "/", "ne": "\\", "w": "|", "e": "|", "sw": "\\", "se": "/"}
_MOST_LARGE_PANELS = 2


class _Scale(NamedTuple):
    across: int
    down: int
    edges: Mapping[str, Sequence[tuple[int, int]]]
    """Where each side's characters go, as (line, cell) from the hex's top left."""
    margin: int = 0


_LARGE = _Scale(
    8,
    4,
    {
        "nw": ((0, 3), (1, 1)),
        "ne": ((0, 5), (1, 7)),
        "w": ((2, 0), (3, 0)),
        "e": ((2, 8), (3, 8)),
        "sw": ((4, 1), (5, 3)),
        "se": ((4, 7), (5, 5)),
    },
)
_SQUAT = _Scale(
    8,
    2,
    {"nw": [(0, 2)], "ne": [(0, 6)], "w": [(1, 0)], "e": [(1, 8)], "sw": [(2, 2)], "se": [(2, 6)]},
)
_SMALL = _Scale(
    4,
    2,
    {"nw": [(0, 1)], "ne": [(0, 3)], "w": [(1, 0)], "e": [(1, 4)], "sw": [(2, 1)], "se": [(2, 3)]},
    margin=5,
)


def text_map(view: View, rules: Ruleset, width: int) -> list[Text]:
    """The map and its legend. A wide map gets small hexes, and is cut into strips that fit."""
    columns = sorted({coordinates(hex_)[0] for hex_ in view.terrain})
    span = range(columns[0], columns[-1] + 1)
    large = len(_strips(span, _LARGE, width)) <= _MOST_LARGE_PANELS
    drawing = _Drawing(view, rules, _LARGE if large else _SMALL)
    strips = _strips(span, drawing.scale, width)
    parts = []
    for strip in strips:
        first, last = _column(strip[0]), _column(strip[-1])
        title = (
            [line(Message("map_key.columns", first=first, last=last), style="bold")]
            if len(strips) > 1
            else []
        )
        if drawn := drawing.strip(strip):
            parts.append([*title, *drawn])
    return paragraphs([*parts, drawing.legend(width)])


def squat_map(view: View, rules: Ruleset) -> tuple[list[Text], list[Text]]:
    """The map at half the height, without the names of cities; and the items of its legend."""
    columns = [coordinates(hex_)[0] for hex_ in view.terrain]
    drawing = _Drawing(view, rules, _SQUAT)
    key = [item for items in drawing.key().values() for item in items]
    return drawing.strip(range(min(columns), max(columns) + 1)), key


def squat_room(width: int, height: int) -> tuple[int, int]:
    """How many columns and rows of a squat map fit in so many characters."""
    return (width - _SQUAT.across // 2 - 1) // _SQUAT.across, (height - 1) // _SQUAT.down


def _strips(span: range, scale: _Scale, width: int) -> list[range]:
    most = max(1, (width - scale.margin - scale.across // 2 - 1) // scale.across)
    each = -(-len(span) // -(-len(span) // most))
    return [span[start : start + each] for start in range(0, len(span), each)]


def _column(column: int) -> str:
    return hex_name(column, 0)[:-1]


def _symbols(
    features: Mapping[str, Feature], present: Iterable[str], taken: str, widest: int
) -> dict[str, str]:
    """A symbol that is missing, used twice or too wide gives way to a letter of the name."""
    wanted, symbols = set(present), {}
    shown = [feature for id_, feature in features.items() if id_ in wanted]
    used = set(taken)
    for feature in shown:
        symbol = printable(feature.symbol).strip()
        if 0 < cell_len(symbol) <= widest and symbol not in used:
            symbols[feature.id] = symbol
            used.add(symbol)
    for feature in (feature for feature in shown if feature.id not in symbols):
        spare = (c for c in feature.name.lower() + ascii_lowercase + digits if c not in used)
        symbols[feature.id] = next((c for c in spare if c.isascii() and c.isalnum()), "?")
        used.add(symbols[feature.id])
    return symbols


def _centred(text: Text, cells: int) -> Text:
    if text.cell_len > cells:
        text = line(text[: len(set_cell_size(text.plain, cells - 1).rstrip())], ".")
    spare = cells - text.cell_len
    return line(" " * (spare // 2), text, " " * (spare - spare // 2))


class _Drawing:
    def __init__(self, view: View, rules: Ruleset, scale: _Scale) -> None:
        self.view, self.rules, self.scale = view, rules, scale
        self.players = Players(view.sides)
        widest, marks = 2 if scale is _LARGE else 1, CITY + PORT + ARTIFACT
        self.terrain = _symbols(rules.terrain, view.terrain.values(), "", widest)
        features = (kind for _, kind in view.all_features())
        self.hexsides = _symbols(rules.hexsides, features, "/\\|", 1)
        sites = (site for here in view.sites.values() for site in here)
        self.sites = _symbols(rules.sites, sites, marks, widest)
        self.lying = {artifact.hex for artifact in view.artifacts if not artifact.carrier}
        self.stacks: dict[str | None, Counter[str]] = defaultdict(Counter)
        for block in view.blocks:
            self.stacks[block.hex][block.owner] += 1

    def strip(self, columns: range) -> list[Text]:
        scale = self.scale
        canvas: dict[int, dict[int, Text]] = defaultdict(dict)
        rows = set()
        for hex_ in self.view.terrain:
            column, row = coordinates(hex_)
            if column not in columns:
                continue
            rows.add(row)
            top = row * scale.down
            left = scale.margin + (2 * (column - columns[0]) + row % 2) * scale.across // 2
            for direction, spots in scale.edges.items():
                edge = self.edge(hex_, direction)
                for spot, mark in zip(sorted(spots), cycle(edge)):
                    canvas[top + spot[0]][left + spot[1]] = mark
            draw = self.large if scale is _LARGE else self.squat if scale is _SQUAT else self.small
            for down, text in enumerate(draw(hex_), scale is not _SQUAT):
                canvas[top + down][left + 1 + (scale.across - 1 - text.cell_len) // 2] = text
        if rows and scale is _SMALL:
            self.label(canvas, columns, rows)
        return [_flattened(canvas[y]) for y in sorted(canvas)]

    def label(self, canvas: dict[int, dict[int, Text]], columns: range, rows: set[int]) -> None:
        """Small hexes have no room for names. Letters line up with the nearest row."""
        for row in rows:
            canvas[2 * row + 1][0] = line(f"{row + 1:>4}", style="bold")
        for row, y in ((min(rows), 2 * min(rows) - 1), (max(rows), 2 * max(rows) + 3)):
            for at, column in enumerate(columns):
                x = _SMALL.margin + 4 * at + 2 * (row % 2) + 2
                canvas[y][x] = line(_column(column), style="bold")

    def edge(self, hex_: str, direction: str) -> list[Text]:
        """Several features take turns along it."""
        other = beside(hex_, direction)
        kinds = self.view.features("-".join(hexside(hex_, other))) if other else ()
        marks = [line(self.hexsides[kind], style="bold") for kind in kinds]
        return marks or [line(_OUTLINE[direction], style="dim")]

    def things(self, hex_: str) -> str:
        sites = "".join(self.sites[site] for site in self.view.sites.get(hex_, ()))
        return sites + ARTIFACT * (hex_ in self.lying)

    def large(self, hex_: str) -> list[Text]:
        """Its name, its city's name, who stands there, and its ground."""
        symbol, things = self.terrain[self.view.terrain[hex_]], self.things(hex_)
        top = line(hex_, style="dim")
        if city := self.view.cities.get(hex_):
            mark = self.city(city)
            ground = line(symbol, " " if cell_len(symbol) + mark.cell_len < 5 else "", mark)
            name = self.rules.phrases.word(city.name)
            top, middle = line(top, things), line(name, style="bold")
        else:
            ground, middle = line(" ".join(symbol * (4 - cell_len(symbol)))), line(things)
        parts = (top, 5), (middle, 7), (self.stack(hex_), 7), (ground, 5)
        return [_centred(text, cells) for text, cells in parts]

    def squat(self, hex_: str) -> list[Text]:
        """Its name; its city or site, and who stands there; and its ground."""
        symbol, city = self.terrain[self.view.terrain[hex_]], self.view.cities.get(hex_)
        things, stack = line(self.things(hex_)[:2], style="bold"), self.stack(hex_)
        place, ground = things, line(symbol * 3)
        if city:
            place, ground = self.city(city), line(symbol, things, symbol)[:3] if things else ground
        middle = joined(filter(None, (place, stack)), " ")
        if middle.cell_len > 7:  # In a battle, the numbers matter more than the ground.
            middle, ground = stack, place
        # A name of four characters would run into the outline, so it keeps only its row.
        name = line(hex_ if len(hex_) <= 3 else hex_.lstrip(ascii_uppercase), style="dim")
        return [_centred(name, 3), _centred(middle, 7), _centred(ground, 3)]

    def city(self, city: CityView) -> Text:
        holder = self.players.letters.get(city.controller or "", "")
        mark = f"{holder}{PORT if city.port else CITY}{city.value}"
        return self.players.paint(city.controller, mark)

    def stack(self, hex_: str) -> Text:
        paint, letters, here = self.players.paint, self.players.letters, self.stacks[hex_]
        counted = joined((paint(p, f"{n}{letters[p]}") for p, n in here.items()), " ")
        if counted.cell_len <= 7:
            return counted
        return line(*(paint(p, letters[p]) for p in here))

    def small(self, hex_: str) -> list[Text]:
        """Its ground, its city or site, and who stands there."""
        here, city = list(self.stacks[hex_]), self.view.cities.get(hex_)
        feature = line(self.things(hex_)[:1] or " ")
        if city:
            feature = self.players.paint(city.controller, PORT if city.port else CITY)
        who = self.players.paint(here[0], self.players.letters[here[0]]) if here else line(" ")
        if len(here) > 1:
            who = line(BATTLE if hex_ in self.view.battles else CROWD, style="bold")
        return [line(self.terrain[self.view.terrain[hex_]], feature, who)]

    def key(self) -> dict[str, list[Text]]:
        view, rules, large = self.view, self.rules, self.scale is _LARGE

        def keyed(symbols: Mapping[str, str], features: Mapping[str, Feature]) -> list[Text]:
            return [line(f"{symbol} {features[id_].name}") for id_, symbol in symbols.items()]

        ports = {city.port for city in view.cities.values()}
        marks = [
            Message("map_key.port" if port else "map_key.city", mark=PORT if port else CITY)
            for port in sorted(ports)
        ]
        if marks and large:
            marks[-1] = Message("map_key.explained", item=marks[-1])
        marks += [Message("map_key.artifact", mark=ARTIFACT)] if self.lying else []
        players = [self.players.paint(p, f"{c} {p}") for p, c in self.players.letters.items()]
        if view.blocks and large:
            letter = self.players.letters[view.blocks[0].owner]
            players.append(line(Message("map_key.stack", letter=letter)))
        shared = {hex_ in view.battles for hex_, here in self.stacks.items() if len(here) > 1}
        for fought in sorted(shared) if self.scale is _SMALL else ():
            id_ = "map_key.battle" if fought else "map_key.crowd"
            players.append(line(Message(id_, mark=BATTLE if fought else CROWD)))
        return {
            str(Message("map_key.terrain")): keyed(self.terrain, rules.terrain),
            str(Message("map_key.hexsides")): keyed(self.hexsides, rules.hexsides),
            str(Message("map_key.several")): [
                line(pair, " ", "".join(self.hexsides[kind] for kind in self.view.features(pair)))
                for pair in self.view.more_hexsides
            ],
            str(Message("map_key.places")): [*keyed(self.sites, rules.sites), *map(line, marks)],
            str(Message("map_key.players")): players,
        }

    def legend(self, width: int) -> list[Text]:
        key = self.key()
        margin = " " * (max(map(cell_len, key)) + 2)
        return [
            line(line("" if at else title, style="bold"), row[0 if at else cell_len(title) :])
            for title, items in key.items()
            for at, row in enumerate(flowed(items, width, margin))
        ]


def _flattened(pieces: Mapping[int, Text]) -> Text:
    made, reached = Text(), 0
    for start, piece in sorted(pieces.items(), key=lambda item: item[0]):
        made.append(" " * (start - reached)).append(piece)
        reached = start + piece.cell_len
    return made
