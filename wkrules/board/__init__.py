"""Hexes, hexsides, maps and the routes across them. Content appears only as opaque ids."""

from wkrules.board.board import Board, Change, City
from wkrules.board.hexes import (
    DIRECTIONS,
    beside,
    coordinates,
    distance,
    hex_name,
    hexside,
    parse_hex,
    reading_key,
)
from wkrules.board.layout import read_map, read_tile
from wkrules.board.legend import Legend
from wkrules.board.placing import Placement, lay_out
from wkrules.board.regions import find_hex, read_hexes
from wkrules.board.routes import least_costs, shortest_routes
