"""Seeded random edits to what is shipped, against a model that knows nothing of YAML."""

import random
import re
import shutil
from pathlib import Path

import pytest

from wkrules import shipped
from wkrules.board import DIRECTIONS, coordinates, hex_name, read_map
from wkrules.documents import InvalidFile, Problems, read_source
from wkrules.editing import OpenFile, data_of, read_draft, tiles_in
from wkrules.editing.drafts import read_content
from wkrules.scenario.loading import load

STEPS = dict(zip(DIRECTIONS, [(-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1)], strict=True))
NAMES = ["Ash", "yes", "12", "a: b", "# 1", "O'Neil, Jr", '"Q"', "[x]", "Żółw 🐢", "no\xa0break"]
SCENARIOS = sorted(p.relative_to(shipped.SCENARIOS) for p in shipped.SCENARIOS.rglob("*.yaml"))
GAMES = [path for path in SCENARIOS if path.parts[0] == "games"]
TILES = tiles_in(read_source(shipped.CONTENT / "maps/tiles.yaml").text)


def point(hex):
    """In half hexes across, where a shift keeps every hex's neighbours."""
    column, row = coordinates(hex)
    return 2 * column + row % 2, row


def name(at):
    return hex_name(at[0] // 2, at[1])


def step(at, way):
    return at[0] + STEPS[way][0], at[1] + STEPS[way][1]


def plain(board):
    sides = {(point(a), point(b)): ids for (a, b), ids in board.hexsides.items()}
    sides |= {(point(a), step(point(a), way)): ids for (a, way), ids in board.edges.items()}
    return {
        "terrain": {point(hex): id_ for hex, id_ in board.terrain.items()},
        "sides": {frozenset(side): set(ids.split(",")) for side, ids in sides.items()},
        "cities": {point(hex): city._asdict() for hex, city in board.cities.items()},
        "sites": {point(hex): list(ids) for hex, ids in board.sites.items()},
        "regions": {key: set(map(point, hexes)) for key, hexes in board.regions.items()},
        "size": (board.columns, board.rows),
    }


class Model:
    """Each method changes the model, and gives the command that should do the same."""

    def __init__(self, draft, rng, is_tile, inherits):
        self.map, self.rng, self.is_tile, self.inherits = plain(draft.board), rng, is_tile, inherits
        self.legend = draft.legend
        self.known = {entry.id for entry in draft.catalogue.entries if entry.table is not None}

    def any_hex(self):
        return self.rng.choice(sorted(self.map["terrain"]))

    def paint(self):
        terrain = self.rng.choice(sorted(self.legend.symbols.values()))
        chosen = {self.any_hex() for _ in range(3)}
        for at in chosen:
            self.map["terrain"][at] = terrain
            if at in self.map["cities"] and not self.legend.allows_port(terrain):
                self.map["cities"][at]["port"] = False
        return {"op": "paint", "hexes": sorted(map(name, chosen)), "terrain": terrain}

    def gap(self):
        gone = self.any_hex()
        if len(self.map["terrain"]) > 1:
            self.move({at: at for at in self.map["terrain"] if at != gone}, (0, 0))
            return {"op": "paint", "hexes": [name(gone)], "terrain": None}

    def hexsides(self):
        feature = self.rng.choice(["road", "road", "river", "river", "ridge"])
        sides, terrain = self.map["sides"], self.map["terrain"]
        erase = self.rng.random() < 0.3
        at, turn, stroke = self.any_hex(), self.rng.randrange(6), {}
        if sides and self.rng.random() < 0.6:  # Where it will meet something.
            at = min(end for end in self.rng.choice(sorted(map(sorted, sides))) if end in terrain)
        ways = ("nw", "ne", "e", "se", "sw", "w")
        for _ in range(self.rng.randint(1, 10)):
            other = step(at, ways[turn % 6])
            if at in terrain and (other in terrain or self.is_tile):
                second = name(other) if other in terrain else ways[turn % 6]
                stroke[frozenset((at, other))] = [name(at), second]
            if feature == "road":
                at, turn = other, turn + self.rng.randint(-1, 1)
            elif self.rng.random() < 0.5:
                turn += 1
            else:
                at, turn = step(at, ways[(turn + 1) % 6]), turn - 1
        is_core = all(sides.get(s, set()) <= {"road", "river", "ridge", "bridge"} for s in stroke)
        if not is_core or not self.known >= {"road", "river", "ridge", "bridge"}:
            return None
        for side in stroke:
            now = sides.pop(side, set())
            now = now - {"bridge"} | {"road", "river"} if "bridge" in now else now
            now = now - {feature} if erase else now | {feature}
            if now:
                sides[side] = (
                    now - {"road", "river"} | {"bridge"} if now >= {"road", "river"} else now
                )
        return {"op": "hexsides", "sides": [*stroke.values()], "feature": feature, "erase": erase}

    def city(self):
        cities = self.map["cities"]
        at = self.rng.choice([*sorted(cities), self.any_hex()])
        if self.rng.random() < 0.3:
            cities.pop(at, None)
            return {"op": "city", "hex": name(at), "city": None}
        given = {"name": self.rng.choice(NAMES), "value": self.rng.randint(1, 3), "gold": None}
        cities[at] = {"home": None, "port": False, **cities.get(at, {}), **given, "gold": 0}
        return {"op": "city", "hex": name(at), "city": given}

    def site(self):
        at = self.rng.choice([*sorted(self.map["sites"]), self.any_hex()])
        if self.map["sites"].pop(at, None) or "henge" not in self.known:
            return {"op": "sites", "hex": name(at), "sites": []}
        self.map["sites"][at] = ["henge"]
        return {"op": "sites", "hex": name(at), "sites": ["henge"]}

    def region(self):
        if not self.is_tile:
            chosen = {at for at in sorted(self.map["terrain"]) if self.rng.random() < 0.6}
            self.map["regions"]["wilds"] = chosen = chosen or {self.any_hex()}
            return {"op": "region", "name": "wilds", "hexes": sorted(map(name, chosen))}

    def resize(self):
        left, right, top, bottom = (self.rng.randint(-1, 2) for _ in range(4))
        left, top = (0, 0) if self.inherits else (left, top)
        columns, rows = self.map["size"]
        shift = (2 * left + top % 2, top)
        cells = {(2 * c + r % 2, r) for c in range(columns) for r in range(rows)}
        moved = {
            (x, y): (x + shift[0], y + top)
            for x, y in cells
            if -left <= x // 2 < columns + right and -top <= y < rows + bottom
        }
        if moved.keys().isdisjoint(self.map["terrain"]):
            return None
        self.move({at: to for at, to in moved.items() if at in self.map["terrain"]}, shift)
        columns, rows = self.map["size"] = columns + left + right + top % 2, rows + top + bottom
        fill = self.rng.choice(sorted(self.legend.symbols.values()))
        new = {(2 * c + r % 2, r) for c in range(columns) for r in range(rows)} - {*moved.values()}
        self.map["terrain"] |= dict.fromkeys(new, fill)
        sizes = {"left": left, "right": right, "top": top, "bottom": bottom}
        return {"op": "resize", **sizes, "terrain": fill}

    def move(self, moved, shift):
        model = self.map
        for layer in ("terrain", "cities", "sites"):
            model[layer] = {moved[at]: value for at, value in model[layer].items() if at in moved}
        model["sides"] = {
            frozenset((x + shift[0], y + shift[1]) for x, y in side): ids
            for side, ids in model["sides"].items()
            if len(side & moved.keys()) >= 2 - self.is_tile
        }
        regions = {k: {moved[at] for at in v if at in moved} for k, v in model["regions"].items()}
        model["regions"] = {key: hexes for key, hexes in regions.items() if hexes}


def comments(text):
    return sorted(re.findall(r"(?:^| )(# .*)", re.sub(r'"# 1"', "", text), re.MULTILINE))


def edit_at_random(path, seed, count, tile=None):
    original, rng, file = path.read_bytes(), random.Random(seed), OpenFile(path)
    first_text = file.text
    draft = read_draft(path, file.text, tile)
    model = Model(draft, rng, tile is not None, "extends" in data_of(file.text))
    moves = [model.paint, model.gap, *[model.hexsides] * 4, model.city, model.site, model.region]
    commands = [{"op": "flatten"}] * bool(draft.tiles)
    for command in commands:
        file.apply(command)
    while len(commands) < count:
        if command := rng.choice([*moves, model.resize])():
            commands.append({**command, "tile": tile})
            file.apply(commands[-1])
            assert plain(read_draft(path, file.text, tile).board) == model.map, commands
    assert set(comments(file.text)) >= set(comments(first_text))

    file.save()
    saved = read_source(path).text
    assert saved == file.text
    if tile:
        assert not read_draft(path, saved, tile).catalogue.problems.errors
    else:
        try:
            board = load(path, Problems(), with_script=False).config.board
        except InvalidFile:  # A block may now stand in the sea, but the map has no mistake.
            legend, table = read_content(path, saved)
            board = read_map(table["map"], legend, legend.catalogue.problems)
            assert not legend.catalogue.problems.errors
        assert plain(board) == model.map

    while file.can_undo:
        file.undo()
    file.save()
    assert path.read_bytes() == original


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    return Path(shutil.copytree(shipped.SCENARIOS, tmp_path_factory.mktemp("edits") / "scenarios"))


def has_map(path):
    return {"chapters", "pack"}.isdisjoint(data_of(read_source(shipped.SCENARIOS / path).text))


@pytest.mark.parametrize("tile", TILES)
def test_every_tile(tile, tmp_path):
    path = tmp_path / "tiles.yaml"
    text = read_source(shipped.CONTENT / "maps/tiles.yaml").text
    path.write_text(text.rstrip(), encoding="utf-8-sig", newline="\r\n")
    edit_at_random(path, tile, 6, tile)


@pytest.mark.parametrize("path", GAMES, ids=str)
@pytest.mark.thorough
def test_every_game(path, copies):
    edit_at_random(copies / path, path.stem, 3)


@pytest.mark.parametrize("path", [*filter(has_map, SCENARIOS[::60])], ids=str)
def test_a_sample_of_the_other_scenarios(path, copies):
    edit_at_random(copies / path, path.stem, 2)


def test_what_stands_on_tiles_follows_them_about(tmp_path):
    """Each tile has one city, named after it, and a block stands there."""
    sizes = {"ash": (3, 2), "elm": (2, 3), "oak": (4, 3)}
    lines = ["format: 1", "content:", "  units: {levy: {steps: 1, combat: C1, move: 1, cost: 1}}"]
    lines.append("  tiles:")
    for id_, (columns, rows) in sizes.items():
        grid = "\\n".join(["." * columns] * rows)
        lines.append(f'    {id_}: {{grid: "{grid}", cities: {{B1: {{name: {id_}}}}}}}')
    lines += ["map:", "  tiles: [[ash, elm, oak]]  # Woods.", "players:", "  red:", "    blocks:"]
    path, rng = tmp_path / "woods.yaml", random.Random(1)
    text = "\n".join(lines) + "\n"
    for hex, city in read_draft(path, text).board.cities.items():
        text += f"      {city.name}_guard: {{unit: levy, at: {hex}}}\n"
    path.write_text(text)
    file, guarded = OpenFile(path), set(sizes)

    for op in [*["turn_tile", "move_tile", "place_tile"] * 4, "remove_tile", "flatten"]:
        rows = read_draft(path, file.text).tiles
        cells = {(r, c): one for r, row in enumerate(rows) for c, one in enumerate(row) if one}
        (row, column), cell = rng.choice(sorted(cells.items()))
        to = {"to_row": rng.randint(-1, len(rows)), "to_column": rng.randint(-1, len(rows[0]))}
        slide = {"id": cell["tile"], "turned": cell["turned"], "down": rng.randint(0, 1)}
        fields = {
            "row": row,
            "column": column,
            **{"move_tile": to, "place_tile": slide}.get(op, {}),
        }
        file.apply({"op": op, **({} if op == "flatten" else fields)})
        guarded -= {cell["tile"]} if op == "remove_tile" else set()
        cities = read_draft(path, file.text).board.cities
        blocks = data_of(file.text)["players"]["red"]["blocks"]
        standing = {name: cities[block["at"]].name for name, block in blocks.items()}
        assert standing == {f"{id_}_guard": id_ for id_ in guarded} and "# Woods." in file.text

    while file.can_undo:
        file.undo()
    assert file.data == path.read_bytes()
