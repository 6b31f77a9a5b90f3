"""A board in parts that never meet."""

from wkrules.documents import Problems
from wkrules.documents.english import either
from wkrules.documents.names import listed
from wkrules.engine import Sandbox
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.openings import LEAPS, WAYS, Openings
from wkrules.scenario.reach import ground_of_sides, has_forces, sides_apart


def warn_of_parts(
    game: Sandbox, loaded: LoadedScenario, openings: Openings, problems: Problems
) -> None:
    import networkx as nx

    board, table = game.board, loaded.table["map"]
    place = table.key_place("tiles" if "tiles" in table else "grid")
    pieces = [
        sorted(piece, key=board.index.__getitem__)
        for piece in nx.weakly_connected_components(board.graph)
    ]
    # A test of one rule may keep its sides apart on purpose.
    is_a_drill = loaded.script.turns and not (board.cities and game.blocks)
    if pieces[1:]:
        spans = listed([" to ".join(dict.fromkeys((piece[0], piece[-1]))) for piece in pieces])
        message = f"the map is in {len(pieces)} parts that never meet: {spans}"
        mend = "close the gap between the tiles" if board.tiles else "put terrain for an `x`"
        hint = f"nothing crosses where there is no hex; {mend}"
        openings.warn(problems, LEAPS, place, message, hint)
    elif has_forces(game) and not (is_a_drill or openings.own & WAYS):
        parts = sides_apart(loaded.config, ground_of_sides(game, until_met=True))
        if parts[1:]:
            whose = "; ".join(either(part, "and") for part in parts)
            message = f"the map is in {len(parts)} parts that never meet, by land or sea: {whose}"
            hint = "open a way between them, or give someone a block that can cross"
            openings.warn(problems, WAYS, place, message, hint)
