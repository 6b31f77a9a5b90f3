"""What a person can buy, and at what price."""

from rich.text import Text

from wkrules.content.model import Piece
from wkrules.engine.pieces import stats
from wkrules.engine.rules import setup
from wkrules.engine.rules.build.buying import offer
from wkrules.engine.rules.build.phase import not_my_city
from wkrules.render.lines import flowed, line, table, wrapped
from wkrules.terminal.asking import Asking
from wkrules.terminal.forces import named_table, place, powers, short_name


def _pool(asking: Asking) -> list[tuple[Piece, int]]:
    pool = asking.view.pools[asking.player]
    return [(asking.rules.piece(id_), count) for id_, count in pool.items()]


def _figures(asking: Asking, piece: Piece) -> tuple[str, ...]:
    rating, move = getattr(piece, "rating", None), getattr(piece, "move", "")
    kind = getattr(piece, "kind", "")
    return str(rating or ""), str(move), powers(asking, piece.traits) or kind


def raising(asking: Asking, width: int) -> list[Text]:
    world, player, rows = asking.market, asking.player, []
    if world.config.seats[player].budget is None:
        return []
    for piece, count in _pool(asking):
        prices: dict[str, None] = {}
        for hex_ in setup.setup_ground(world, player):
            world.spent = 0
            why_not, most, _ = offer(world, piece.id, player, hex_)
            if not why_not:
                each = (setup.price(world, piece.id, player, hex_, n + 1) for n in range(most))
                prices["/".join(map(str, each))] = None
        cost = " or ".join(prices) or "cannot stand here"
        rows.append((piece.id, str(count), cost, *_figures(asking, piece)))
    return named_table(
        rows, ("Your pool", "Left", "Gold, by steps", "Combat", "Move", "Traits"), width
    )


def builds_in(asking: Asking) -> list[str]:
    return [h for h in asking.view.cities if not not_my_city(asking.market, asking.player, h)]


def recruiting(asking: Asking, width: int) -> list[Text]:
    """What can be had now. The rest of the pool is named with its cost, to save up for."""
    rows, beyond = [], []
    for piece, count in _pool(asking):
        hexes = [order.args[1] for order in asking.starting("recruit", piece.id)]
        if not hexes:
            beyond.append(f"{piece.id} {piece.cost}")
            continue
        asking.market.spent = 0
        costs = {offer(asking.market, piece.id, asking.player, h).step_cost for h in hexes}
        cost = " or ".join(map(str, sorted(costs)))
        where = " ".join(hexes)
        rows.append((piece.id, str(count), cost, where, str(piece.steps), *_figures(asking, piece)))
    heads = ("To recruit", "Left", "Gold", "At", "Max", "Combat", "Move", "Traits")
    rest = wrapped(f"Out of reach now, with cost: {', '.join(beyond)}.", width) if beyond else []
    return [*named_table(rows, heads, width), *(line(one, style="dim") for one in rest)]


def cities(asking: Asking) -> list[Text]:
    rows = []
    for hex_ in builds_in(asking):
        city = (place(asking, hex_), str(asking.view.cities[hex_].gold))
        cells = [
            (line(name, style="cyan"), f"{steps} of {most}", str(cost) if steps < most else "full")
            for name, steps, most, cost in _pieces_at(asking, hex_)
        ]
        for at, cell in enumerate(cells or [(line(), "", "")]):
            rows.append((*(("", "") if at else city), *cell))
    return table(rows, ("City", "Gold", "To build", "Steps", "Gold a step"))


def brief_cities(asking: Asking, width: int) -> list[Text]:
    """A line for each city, without the blocks that are at full strength."""
    lines = []
    for hex_ in builds_in(asking):
        gold = line(f"{place(asking, hex_)}: {asking.view.cities[hex_].gold} gold", style="bold")
        wanting = [
            line(line(short_name(asking, name), style="cyan"), f" {steps} of {most}, {cost} a step")
            for name, steps, most, cost in _pieces_at(asking, hex_)
            if steps < most
        ]
        first, *rest = flowed([gold, *wanting], width - 2, "")
        lines += [first, *(line("  ", one) for one in rest)]
    return lines


def _pieces_at(asking: Asking, hex_: str) -> list[tuple[str, int, int, int]]:
    """Each with its steps, its most steps and the cost of one."""
    asking.market.spent, here = 0, []
    for name in (name for name, block in asking.own.items() if block.hex == hex_):
        here.append((name, asking.market.state.blocks[name].steps, *_limits(asking, name)))
    for one in asking.view.artifacts:
        if one.hex == hex_ and one.carrier in asking.own:
            kind = asking.rules.artifacts[one.kind]
            here.append((one.name, one.steps, kind.steps, kind.cost))
    return here


def _limits(asking: Asking, name: str) -> tuple[int, int]:
    block = asking.market.state.blocks[name]
    return stats.max_steps(asking.market, block), stats.step_cost(asking.market, block)
