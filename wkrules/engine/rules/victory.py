"""Scores, objectives and the end of the game (rule game.victory)."""

from collections.abc import Collection, Iterable, Mapping

from wkrules.content.model import Objective
from wkrules.engine.hooks.modifiers import ask
from wkrules.engine.model.config import NEUTRAL
from wkrules.engine.model.state import DISBANDED, WAITING, Outcome
from wkrules.engine.model.world import World
from wkrules.engine.pieces.cards import discard_all
from wkrules.engine.pieces.placing import disband, set_claims
from wkrules.engine.pieces.screen import take_down_screen


def contenders(world: World) -> list[str]:
    """The sides that can still win, in seating order."""
    seats, order = world.config.seats.values(), world.state.order
    playing = (seat.name for seat in seats if seat.kind != NEUTRAL and seat.name in order)
    return list(dict.fromkeys(map(world.side.__getitem__, playing)))


def scores(world: World) -> dict[str, int]:
    """By side."""
    own, cities = dict.fromkeys(world.side, 0), world.board.cities
    is_plain = "points" not in world.rules.hooks
    for hex_, player in world.state.control.items():
        if player and hex_ in cities:
            value = cities[hex_].value
            if not is_plain:
                value = ask(world, "points", value, None, hex_, (("player", player),))
            own[player] += value
    totals: dict[str, int] = {}
    for player, seat in world.config.seats.items():
        if seat.kind != NEUTRAL:
            score = ask(world, "score", own[player], None, None, (("player", player),))
            side = world.side[player]
            totals[side] = totals.get(side, 0) + score
    return totals


def check_objectives(world: World, *moments: str) -> None:
    """Defeats come first; of several sides that win at once, none does."""
    objectives = [o for o in world.rules.objectives.values() if o.check in moments]
    if not objectives:
        return
    beaten = {side: o.id for o in reversed(objectives) if not o.wins for side in _met_by(world, o)}
    if beaten:
        _put_out(world, beaten)
    if world.state.outcome is None:
        winners = {side: o.id for o in reversed(objectives) if o.wins for side in _met_by(world, o)}
        if winners:
            _finish(world, list(winners), "objective", winners.values())


def check_turn_end(world: World) -> None:
    state, last = world.state, world.rules.options.get("turns")
    is_last = last is not None and state.turn >= last
    score = scores(world)
    world.emit("score", {"scores": score})
    playing = state.order
    check_objectives(world, "at_once", "turn_end")
    if state.outcome is None:
        _put_out(world, dict.fromkeys(_out_of_play(world)))
    target = world.config.victory_points
    if state.outcome is None and target is not None:
        score = score if state.order == playing else scores(world)
        if any(score[side] >= target for side in contenders(world)):
            _finish(world, _leaders(world), "victory_points")
    if state.outcome is None and is_last:
        check_objectives(world, "game_end")
    if state.outcome is None and is_last:
        _finish(world, _leaders(world), "last_turn")


def _met_by(world: World, objective: Objective) -> Iterable[str]:
    named = [player for side in objective.sides for player in world.config.members(side)]
    sides = contenders(world)
    return [
        world.side[player]
        for player in named or world.side
        if world.side[player] in sides and objective.condition(world, {"player": player})
    ]


def _out_of_play(world: World) -> list[str]:
    state = world.state
    present = {*state.control.values()}.union(*state.occupants.values())
    if present.issuperset(world.side) and "in_play" not in world.rules.hooks:
        return []
    present |= {block.owner for block in state.off_map.values() if block.status == WAITING}
    present |= {b.true_owner for b in (*state.blocks.values(), *state.off_map.values()) if b.claims}
    return [
        side
        for side in contenders(world)
        if not any(
            ask(world, "in_play", player in present, None, None, (("player", player),))
            for player, own in world.side.items()
            if own == side
        )
    ]


def _leaders(world: World) -> list[str]:
    score, sides = scores(world), contenders(world)
    best = max(score[side] for side in sides)
    return [side for side in sides if score[side] == best]


def _put_out(world: World, sides: Mapping[str, str | None]) -> None:
    """`sides` gives the objective that beat each, if one did."""
    if not sides:
        return
    state = world.state
    for side, objective in sides.items():
        players = [player for player in state.order if world.side[player] == side]
        world.emit("out", {"side": side, "players": players, "objective": objective})
    left = [side for side in contenders(world) if side not in sides]
    if len(left) < 2:
        causes = list(filter(None, sides.values()))
        lone_defeat = bool(causes) and len(sides) == 1
        _finish(world, left, "objective" if causes else "last_side", causes, draw=not lone_defeat)
    else:
        _clear_away(world, [player for player, side in world.side.items() if side in sides])
    state.order = tuple(player for player in state.order if world.side[player] not in sides)


def after_resigning(world: World, player: str) -> tuple[list[str], list[str] | None]:
    """Who leaves the game if the player resigns; and, if that ends it, the sides that are left.

    Allies who play themselves go with the last of their side who does not.
    """
    order, automatic = world.state.order, world.config.automatic
    others = [other for other in order if other != player and other not in automatic]
    allies = world.allies[player]
    is_last = not any(other in allies for other in others)
    leaving = [other for other in order if other in allies] if is_last else [player]
    left = [side for side in contenders(world) if not is_last or side != world.side[player]]
    return leaving, left if is_last and (len(left) < 2 or not others) else None


def resign(world: World, player: str) -> None:
    state = world.state
    leaving, left = after_resigning(world, player)
    if left is None:
        _clear_away(world, leaving)
    state.order = tuple(other for other in state.order if other not in leaving)
    if left is not None:
        _finish(world, _leaders(world) if left else [], "resignation", draw=bool(left))


def _clear_away(world: World, players: Collection[str]) -> None:
    """The blocks and cards of players who leave a game that goes on."""
    state = world.state
    for name in [*state.blocks, *state.off_map]:
        block = world.block(name)
        if block.true_owner not in players:
            if block.claims:
                kept = [claim for claim in block.claims if claim[0] not in players]
                set_claims(world, block, kept, back=True)
        elif name in state.blocks:
            disband(world, block)
        elif block.status == WAITING:
            state.off_map[name] = block._replace(status=DISBANDED, claims=())
    for player in (player for player in state.order if player in players):
        discard_all(world, player)


def _finish(
    world: World,
    winners: list[str],
    reason: str,
    objectives: Iterable[str] = (),
    *,
    draw: bool = True,
) -> None:
    state = world.state
    winner = winners[0] if len(winners) == 1 else None
    if state.screen:
        take_down_screen(world)
    met = tuple(dict.fromkeys(objectives))
    state.outcome = Outcome(winner, reason, draw and winner is None, next(iter(met), None), met[1:])
    world.emit("game_over", {**state.outcome.as_json(), "scores": scores(world)})
