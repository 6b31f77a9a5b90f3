"""Reading the picture of a map: one symbol for each hex."""

from wkrules.board.board import Board
from wkrules.board.hexes import MAX_COLUMNS, MAX_HEXES, hex_name
from wkrules.board.legend import Legend
from wkrules.documents import Place, Problems, Text

_GAP = "x"


def read_grid(grid: Text, legend: Legend, problems: Problems) -> Board | None:
    """A board with only its terrain; None once it is reported as empty or too large."""
    rows = ["".join(line.split()) for line in grid.split("\n") if line.strip()]
    columns = max(map(len, rows), default=0)
    meanings = _meanings(legend)
    gaps = [symbol for symbol, terrain in meanings.items() if terrain is None]
    count = sum(map(len, rows)) - sum(map(grid.count, gaps))
    if count == 0:
        problems.error(grid.place, "this grid has no hexes", _key(legend))
        return None
    if not fits(count, columns, len(rows), grid.place, problems):
        return None
    for symbol in sorted(set("".join(rows)) - meanings.keys(), key=grid.index):
        at = grid.index(symbol)
        place = grid.place_at(at, at + len(symbol))
        problems.error(
            place, f"no terrain has the symbol `{symbol}`", legend.removal(symbol) or _key(legend)
        )
    # An unknown symbol still makes a hex, so that what stands there is not reported as well.
    stand_in = next(iter(legend.symbols.values()), "")
    terrain = {
        hex_name(column, row): meaning
        for row, symbols in enumerate(rows)
        for column, symbol in enumerate(symbols)
        if (meaning := meanings.get(symbol, stand_in)) is not None
    }
    return Board(terrain, {}, {}, {}, {}, columns=columns, rows=len(rows))


def fits(hexes: int, columns: int, rows: int, place: Place, problems: Problems) -> bool:
    """Whether a map of this size is within the limits. If not, that is reported at `place`."""
    for count, limit, what in (
        (columns, MAX_COLUMNS, "columns"),
        (hexes, MAX_HEXES, "hexes"),
        (rows, MAX_HEXES, "rows"),
    ):
        if count > limit:
            problems.error(place, f"this map has {count:,} {what}, and the limit is {limit:,}")
            return False
    return True


def _meanings(legend: Legend) -> dict[str, str | None]:
    exact: dict[str, str | None] = {**legend.symbols, _GAP: None}
    return {symbol.swapcase(): terrain for symbol, terrain in exact.items()} | exact


def _key(legend: Legend) -> str:
    known = [f"`{symbol}` {terrain}" for symbol, terrain in legend.symbols.items()]
    return "the symbols are: " + ", ".join([*known, f"`{_GAP}` no hex"])
