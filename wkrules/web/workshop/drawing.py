"""The map as the workshop shows it, and the palettes for changing it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import fields, replace

from wkrules import editing
from wkrules.board import Board
from wkrules.board.hexes import hex_name, parse_hex
from wkrules.content import Catalogue
from wkrules.content.card_text import name_of
from wkrules.documents import Table
from wkrules.documents.names import parts_of
from wkrules.engine import CityView, GameConfig, View, opening_view
from wkrules.render import svg
from wkrules.render.lines import one_line
from wkrules.render.svg import blocks, looks
from wkrules.render.svg.geometry import bounds, centre
from wkrules.render.svg.ground import Scenery, ground_in
from wkrules.render.svg.markup import number, placed, sans, tag
from wkrules.render.svg.paint import Livery, Style
from wkrules.render.svg.pieces import Stack, arranged, stacks
from wkrules.web.picture import Json, digest
from wkrules.web.workshop.draft import Draft


def scenery_of(catalogue: Catalogue) -> Scenery:
    """From the packs as written, so that a mistake in an effect does not hide the map."""

    def kinds(kind: str) -> dict[str, Style]:
        return {
            entry.id: Style(
                **{key: str(table.get(key, "")) for key in ("look", "colour", "symbol")},
                name=name_of(entry.key, table),
            )
            for entry, table in catalogue.of_kind(kind)
        }

    return Scenery.of_kinds(kinds("terrain"), kinds("hexside"), kinds("site"))


def view_of(board: Board) -> View:
    """Of the printed map, which asks nothing of the rules."""
    sides = {"-".join(side): parts_of(on) for side, on in (board.hexsides | board.edges).items()}
    cities = {
        hex_: CityView(city.name, city.value, city.home, city.port, city.home, city.gold)
        for hex_, city in board.cities.items()
    }
    nothing: Json = {field.name: () for field in fields(View)}
    return replace(
        View(**nothing),
        terrain=board.terrain,
        hexsides={pair: on[0] for pair, on in sides.items()},
        more_hexsides={pair: on[1:] for pair, on in sides.items()},
        sites=board.sites,
        cities=cities,
    )


def map_state(made: editing.MapDraft, scenario: Draft | None) -> Json | None:
    """A tile has no `scenario`. None if there is nothing to draw."""
    board, scenery = made.board, scenery_of(made.catalogue)
    if not (board.hexes and scenery.terrain):
        return None
    view = view_of(board)
    if loaded := scenario and scenario.loaded:
        config, opening = loaded.config, opening_view(loaded.config, None)
        players = svg.liveries(config.side, {name: s.colour for name, s in config.seats.items()})
        cities, pieces = svg.cities(opening, players), _forces(config, opening, players)
    else:
        players = svg.liveries({player: player for player in made.players if player}, {})
        cities = svg.cities(view, players)
        pieces = _written_blocks(scenario.table, board, players) if scenario else ""
    corners = [hex_name(c, r) for c in (0, board.columns - 1) for r in (0, 1, board.rows - 1)]
    return {
        "columns": board.columns,
        "rows": board.rows,
        "box": bounds(corners),
        "hexes": board.terrain,
        "cities": {hex_: city._asdict() for hex_, city in board.cities.items()},
        "sites": board.sites,
        "regions": board.regions,
        "players": {name: livery.colour for name, livery in players.items()},
        "layout": _layout(made),
        "palette": _palette(made.catalogue, scenery),
        "svg": {"ground": ground_in(view, scenery), "cities": cities, "pieces": pieces},
    }


def _forces(config: GameConfig, opening: View, players: Mapping[str, Livery]) -> str:
    """A block that comes on later is faint, in the first hex that it may come to."""
    found = stacks(opening, config.rules, players)
    for name, arrival in config.arrivals.items():
        if arrival.hexes and (block := config.opening.off_map.get(name)):
            unit, turn = config.rules.units[block.unit], f"T{arrival.turn}"
            face = blocks.face(players[block.owner], unit.name, turn, [block.steps], unit.colour)
            stack = found.setdefault(arrival.hexes[0], Stack([], []))
            stack.others.append(tag("g", face, class_="later", opacity=0.6))
    return _on_hexes(found)


def _on_hexes(found: Mapping[str, Stack]) -> str:
    return "".join(placed(centre(hex_), arranged(stack)) for hex_, stack in found.items())


def _written_blocks(table: Table | None, board: Board, players: Mapping[str, Livery]) -> str:
    """By name alone, for a scenario that cannot be set up. One of them may be the mistake."""
    found: dict[str, Stack] = defaultdict(lambda: Stack([], []))
    for player, written in table.get("players", {}).items() if table else ():
        for name, block in written.get("blocks", {}).items():
            hex_ = parse_hex(str(block.get("at"))) or ""
            if hex_ in board.index and player in players and "turn" not in block:
                found[hex_].others.append(blocks.face(players[player], name, "", []))
    return _on_hexes(found)


def _layout(made: editing.MapDraft) -> list[Json] | None:
    """None for a map that is one grid."""
    if "tiles" not in made.table:
        return None
    return [
        {key: getattr(one, key) for key in ("id", "row", "turned", "home", "down", "right")}
        | {"column": one.index, "hexes": list(one.hexes.values())}
        for one in made.placements
    ]


def _palette(catalogue: Catalogue, scenery: Scenery) -> Json:
    def offered(kind: str, styles: Mapping[str, Style]) -> list[Json]:
        return [
            {
                "id": entry.id,
                "name": name_of(entry.key, table),
                "text": one_line(table.get("text", "")),
                "port": table.get("allows_port", False),
                **(_swatch(kind, styles[entry.id], scenery) if styles else {}),
            }
            for entry, table in catalogue.of_kind(kind)
        ]

    return {
        "terrain": offered("terrain", scenery.terrain),
        "hexsides": offered("hexside", scenery.hexsides),
        "sites": offered("site", scenery.sites),
        # `version` is in its picture's address, so that a changed tile is fetched again.
        "tiles": [
            one | {"version": digest(str(table))}
            for one, (_, table) in zip(offered("tile", {}), catalogue.of_kind("tile"), strict=True)
        ],
    }


def _swatch(kind: str, style: Style, scenery: Scenery) -> Json:
    if kind == "hexside":
        road = looks.road("M-40 0H40", style.colour) if style.look in ("path", "span") else ""
        drawn = looks.along(style, scenery.water) + road + looks.over(style) + looks.badge(style)
    else:
        drawn = looks.terrain(style) if kind == "terrain" else looks.site(style)
    return {"look": style.look, "colour": style.colour, "svg": drawn}


def tile_picture(made: editing.MapDraft, id_: str) -> str:
    board = made.legend.tile(id_)
    view = view_of(board)
    return tag(
        "svg",
        ground_in(view, scenery_of(made.catalogue)),
        svg.cities(view, {}),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(number, bounds(board.hexes or ["A1"]))),
        font_family=sans(),
    )
