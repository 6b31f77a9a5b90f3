"""A board in parts that never meet."""

from collections.abc import Iterator

from wkrules import shipped
from wkrules.content.model import Ability, Holder
from wkrules.documents import Problems
from wkrules.documents.english import either
from wkrules.documents.names import listed, parts_of
from wkrules.effects import Body, Trigger
from wkrules.engine import Sandbox
from wkrules.scenario.loading import LoadedScenario
from wkrules.scenario.reach import ground_of_sides, has_forces, sides_apart

_LEAP = "teleport"
_OPENS_WAYS = {_LEAP, "set_terrain", "set_hexside", "add_hexside", "remove_hexside"}


def warn_of_parts(game: Sandbox, loaded: LoadedScenario, problems: Problems) -> None:
    import networkx as nx

    board, table = game.board, loaded.table["map"]
    place = table.key_place("tiles" if "tiles" in table else "grid")
    bodies = list(_bodies_in_play(game))
    pieces = [
        sorted(piece, key=board.index.__getitem__)
        for piece in nx.weakly_connected_components(board.graph)
    ]
    # A shipped army comes with its spells on any map, so they say nothing of how this one is meant.
    own = [body.reads for body, is_shipped in bodies if not is_shipped]
    may_open = any(_OPENS_WAYS & body.reads.calls.keys() for body, _ in bodies)
    # A test of one rule may keep its sides apart on purpose.
    is_a_drill = loaded.script.turns and not (board.cities and game.blocks)
    if pieces[1:] and not any(_LEAP in reads.calls for reads in own):
        spans = listed([" to ".join(dict.fromkeys((piece[0], piece[-1]))) for piece in pieces])
        message = f"the map is in {len(pieces)} parts that never meet: {spans}"
        mend = "close the gap between the tiles" if board.tiles else "put terrain for an `x`"
        problems.warn(place, message, f"nothing crosses where there is no hex; {mend}")
    elif has_forces(game) and not (may_open or is_a_drill or any(reads.grants for reads in own)):
        parts = sides_apart(loaded.config, ground_of_sides(game, until_met=True))
        if parts[1:]:
            whose = "; ".join(either(part, "and") for part in parts)
            message = f"the map is in {len(parts)} parts that never meet, by land or sea: {whose}"
            hint = "open a way between them, or give someone a block that can cross"
            problems.warn(place, message, hint)


def _bodies_in_play(game: Sandbox) -> Iterator[tuple[Body, bool]]:
    """All that may run in this game, each with whether it is a shipped spell."""
    rules, board = game.rules, game.board
    ids = {piece for pool in game.pools.values() for piece in pool}
    ids |= {block.unit for block in (*game.blocks.values(), *game.off_map.values())}
    ids |= {artifact.kind for artifact in game.artifacts.values()}
    pieces = [rules.piece(id_) for id_ in ids]
    holders: list[Holder] = [*pieces, *rules.general_holders, *rules.cards.values()]
    holders += [rules.traits[t] for piece in pieces for t in rules.with_included(piece.traits)]
    holders += [one for id_ in set(board.terrain.values()) for one in rules.terrain_holders[id_]]
    holders += [rules.hexsides[id_] for on in set(board.hexsides.values()) for id_ in parts_of(on)]
    holders += [rules.sites[id_] for here in board.sites.values() for id_ in here]
    runs: list[object] = [card.played for card in rules.cards.values()]
    runs += [one for holder in holders for one in (*holder.effects, *holder.actions.values())]
    yield from ((one.effect, False) for one in runs if isinstance(one, (Ability, Trigger)))
    for spell in (rules.spells[id_] for piece in pieces for id_ in piece.spells):
        yield spell.effect, spell.place.source.path.is_relative_to(shipped.CONTENT)
