"""What is tried away from battle: how far a block gets, and what it does in a quiet turn."""

from statistics import fmean
from typing import NamedTuple

from wkrules.analysis.pricing.ground import (
    PLAIN,
    THEM,
    US,
    Ground,
    arm,
    begin,
    default,
    open_to,
    spread,
    step_lead,
)
from wkrules.engine import Block, Given, Opening, Order, ScriptedGame

_MOST_CHOICES = 8
"""Of an order with many, so many are tried."""
_WOUNDED = {"friend-1": 2, "friend-2": 3}


class Marched(NamedTuple):
    reach: float
    """The hexes in which it can end a move, from the average place where it can stand."""
    steps: int
    """Its most, once its effects have had their say."""
    stacks: bool


class Quiet(NamedTuple):
    """What a turn in a city brought, beyond what a block with no ability would have."""

    gold: float = 0
    steps: float = 0
    reach: float = 0
    """The share by which its friends' reach grew."""


def march(ground: Ground, piece: str, starts: int) -> Marched:
    """An artifact is carried by a plain block."""
    unit = piece if piece in ground.rules.units else PLAIN
    reaches, steps, stacks = [], [], []
    for tile, start in ground.places(starts):
        game = _with_pickets(tile, start, 2)
        if not game.stands(game.trial_block(unit, US, start), start):
            continue
        game.add_block(game.new_block(unit, US, 1, "subject"), start)
        if unit != piece:
            arm(game, "subject", piece)
        block = game.block("subject")
        reaches.append(len(_ends(game, block)))
        steps.append(game.max_steps(block))
        for _ in range(game.stacking_limit(start, US)):
            game.add_block(game.new_block(PLAIN, US, 1), start)
        stacks.append(bool(game.excess(US)))
    most = max(steps, default=ground.rules.units[unit].steps)
    return Marched(fmean(reaches or [0]), most, all(stacks))


def quiet_turns(ground: Ground, cities: int) -> list[list[Quiet]]:
    """For each city, the turn with no order, and then with each that the ability allows."""
    found, steps = [], ground.body.steps
    for number, (tile, city) in enumerate(ground.places(cities, cities=True)):
        plain, game = _with_pickets(tile, city, 1), _with_pickets(tile, city, 1)
        plain.add_fighter(plain.new_block(PLAIN, US, steps, "subject"), city, None)
        if not ground.add_stand_in(game, city, steps):
            continue
        for one in (plain, game):
            _muster(one, city, number)
        usual = _outcome(plain, None)
        orders = ground.own_orders(game, "subject") if US in game.waiting_for else []
        few = spread(orders, _MOST_CHOICES)
        found.append([_beyond(_outcome(game.fork(), order), usual) for order in (None, *few)])
    return found


def _with_pickets(tile: Opening, start: str, count: int) -> Opening:
    game = tile.fork()
    for hex_ in open_to(tile, tile.board.neighbours[start])[:count]:
        game.add_block(game.new_block(PLAIN, THEM, 3), hex_)
    return game


def _muster(game: Opening, city: str, number: int) -> None:
    """Add wounded friends, and play on to our move."""
    for name, steps in _WOUNDED.items():
        game.add_block(game.new_block(PLAIN, US, steps, name), city)
    game.set_dice(seed=number)
    begin(game, 1 + number % 4)
    turn = game.turn

    def answer() -> Given | None:
        return None if game.decision_kind(US) == "move" else default(game)

    game.run(answer, until=lambda: game.turn > turn)


def _ends(game: ScriptedGame, block: Block) -> set[str]:
    return {route[-1] for route in game.reach(block, game.move(block))}


class _Outcome(NamedTuple):
    gold: int
    steps: int
    reach: dict[str, set[str]]
    """By friend."""
    is_ordered: bool


def _outcome(game: ScriptedGame, order: Order | None) -> _Outcome:
    turn = game.turn
    if order:
        game.try_order(US, order)
    reach = {name: _ends(game, game.blocks[name]) for name in _WOUNDED if name in game.blocks}
    game.run(lambda: default(game), until=lambda: game.phase == "between" or game.turn > turn)
    sign = {US: 1, THEM: -1}
    gold = sum(sign.get(game.control[city] or "", 0) * coins for city, coins in game.gold.items())
    return _Outcome(gold, step_lead(game), reach, bool(order))


def _beyond(tried: _Outcome, usual: _Outcome) -> Quiet:
    change = 0
    for name, hexes in usual.reach.items():
        now = tried.reach.get(name, hexes)
        # An order is a choice, so the hexes that it gives up could still have been had.
        change += len(now - hexes) - (0 if tried.is_ordered else len(hexes - now))
    whole = sum(map(len, usual.reach.values()))
    return Quiet(tried.gold - usual.gold, tried.steps - usual.steps, change / (whole or 1))
