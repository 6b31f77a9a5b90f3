"""What a player should see before it hurts: pinning, hexside use and overstacking.

Each function takes a world that holds only what the player may know.
"""

from wkrules.board import hexside
from wkrules.content.kinds import ARTIFACT, BLOCK
from wkrules.documents.english import counted, either
from wkrules.engine import Block, View
from wkrules.engine.hooks.modifiers import about
from wkrules.engine.model.world import World
from wkrules.engine.pieces import stats, terrain
from wkrules.engine.rules import setup
from wkrules.engine.rules.build.phase import builder_at
from wkrules.engine.rules.move import marching
from wkrules.engine.rules.stacking import excess, stacking_limit
from wkrules.engine.rules.travel import spent_move
from wkrules.render.svg.geometry import bearing, between
from wkrules.web.battle import place
from wkrules.web.picture import Json

PIECE_TYPES = (BLOCK, ARTIFACT)


def _stacked(world: World, player: str, hex_: str) -> int:
    allies = world.config.allies[player]
    return sum(b.owner in allies and about(world, "stacks", True, b) for b in world.blocks_at(hex_))


def overstacking(world: World, block: Block, goal: str) -> str:
    """A warning if the block would be one too many there."""
    limit = stacking_limit(world, goal, block.owner)
    if len(world.state.at.get(goal, ())) < limit or not about(world, "stacks", True, block):
        return ""
    if _stacked(world, block.owner, goal) - (block.hex == goal) < limit:
        return ""
    return f"{goal} keeps only {counted(limit, 'block')}"


def overstacked(world: World, player: str) -> list[Json]:
    return [
        {"hex": h, "count": _stacked(world, player, h), "limit": stacking_limit(world, h, player)}
        for h in dict.fromkeys(block.hex for block in excess(world, player))
    ]


def before_ending(world: World, player: str, kind: str) -> str:
    """What the player would lose by saying `done` now."""
    if kind not in ("setup", "move", "build", "regroup"):
        return ""
    full = [
        one["hex"] for one in overstacked(world, player) if one["hex"] not in world.state.battles
    ]
    if full:
        return f"Too many blocks stand at {either(full, 'and')}, and you would lose the excess."
    if kind == "setup" and (left := setup.gold_left(world, player)) > 0:
        return f"You have {left} gold left, and it would be lost."
    return ""


def held_back(world: World, player: str) -> dict[str, Json]:
    """The player's blocks that cannot move in this move phase, each with the engine's reason."""
    found = {}
    for block in world.blocks_of(player):
        if refusal := spent_move(world, block):
            found[block.name] = {"mark": "moved", "why": refusal.reason}
        elif refusal := marching.pinned(world, block):
            found[block.name] = {"mark": "pinned", "why": refusal.reason}
        elif not stats.move(world, block):
            found[block.name] = {"why": f"{block.name} has a move of 0"}
    return found


def crossings(world: World, view: View) -> list[Json]:
    """Each hexside that attackers came over. The viewer's own show how much of it is used."""
    found = []
    for hex_, battle in view.battles.items():
        for before, player in dict.fromkeys(battle.entries):
            if before not in world.board.neighbours[hex_]:
                continue
            mark = {"at": between(before, hex_), "turn": bearing(before, hex_), "player": player}
            used = world.state.this_turn.attacks.get((player, hexside(before, hex_)), 0)
            if player == view.player and used and view.phase == "move":
                limit = terrain.hexside_limit(world, before, hex_, player)
                mark |= {"label": f"{used}/{limit}", "full": used >= limit}
            found.append(mark)
    return found


def places(world: World, view: View, player: str, kind: str, hexes: set[str]) -> list[Json]:
    """The headings that orders are listed under. While building, each city has one, with gold."""
    building = kind == "build"
    if building:
        hexes = hexes | {hex_ for hex_ in view.cities if builder_at(world, hex_) == player}
    found: list[Json] = [{"at": "off", "title": "Waiting to enter"}] if "off" in hexes else []
    for hex_ in (hex_ for hex_ in view.terrain if hex_ in hexes):
        found.append({"at": hex_, "title": place(view, hex_)})
        if building and builder_at(world, hex_) == player:
            found[-1]["gold"] = view.cities[hex_].gold
    return sorted(found, key=lambda one: "gold" not in one)
