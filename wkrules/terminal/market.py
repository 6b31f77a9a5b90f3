"""What a person can buy, and at what price."""

from rich.text import Text

from wkrules.content.model import Piece
from wkrules.messages import Message
from wkrules.render.lines import flowed, line, table, wrapped
from wkrules.render.position import heads
from wkrules.render.presenter import Presenter
from wkrules.render.words import kind_word
from wkrules.terminal.forces import named_table, powers
from wkrules.terminal.order_words import entry_name, shown


def _pool(presenter: Presenter) -> list[tuple[Piece, int]]:
    pool = presenter.view.pools[presenter.player]
    return [(presenter.rules.piece(id_), count) for id_, count in pool.items()]


def _figures(presenter: Presenter, piece: Piece) -> tuple[str, ...]:
    rating, move = getattr(piece, "rating", None), getattr(piece, "move", "")
    kind = getattr(piece, "kind", "")
    return str(rating or ""), str(move), powers(presenter, piece.traits) or kind_word(kind)


def raising(presenter: Presenter, width: int) -> list[Text]:
    if presenter.decision.gold_left is None:
        return []
    rows = []
    for piece, count in _pool(presenter):
        totals = (price.totals for price in presenter.pool_prices[piece.id].values())
        prices = dict.fromkeys("/".join(map(str, one)) for one in totals)
        cost = Message("market.prices" if prices else "market.no_footing", prices=[*prices])
        name = entry_name(presenter, "UNIT", piece.id)
        rows.append((name, str(count), str(cost), *_figures(presenter, piece)))
    columns = ("pool", "left", "prices", "combat", "move", "traits")
    return named_table(rows, columns, width)


def recruiting(presenter: Presenter, width: int) -> list[Text]:
    """What can be had now. The rest of the pool is named with its cost, to save up for."""
    rows, beyond = [], []
    for piece, count in _pool(presenter):
        name = entry_name(presenter, "UNIT", piece.id)
        options = presenter.starting("recruit", piece.id)
        if not options:
            beyond.append(f"{name} {piece.cost}")
            continue
        cost = Message("market.prices", prices=sorted({option.gold for option in options}))
        where = " ".join(option.order.args[1] for option in options)
        figures = (str(piece.steps), *_figures(presenter, piece))
        rows.append((name, str(count), str(cost), where, *figures))
    columns = ("to_recruit", "left", "gold", "at", "most", "combat", "move", "traits")
    rest = Message("market.beyond", pieces=beyond)
    return named_table(rows, columns, width) + (wrapped(rest, width, style="dim") if beyond else [])


def cities(presenter: Presenter) -> list[Text]:
    rows = []
    for hex_ in presenter.decision.cities:
        city = (presenter.place(hex_), str(presenter.view.cities[hex_].gold))
        cells = [
            (
                line(name, style="cyan"),
                line(Message("market.steps", steps=steps, most=most)),
                line(str(cost) if steps < most else Message("market.full")),
            )
            for name, steps, most, cost in _pieces_at(presenter, hex_)
        ]
        for at, cell in enumerate(cells or [(line(), line(), line())]):
            rows.append((*(("", "") if at else city), *cell))
    return table(rows, heads("city", "gold", "to_build", "steps", "step_cost"))


def brief_cities(presenter: Presenter, width: int) -> list[Text]:
    """A line for each city, without the blocks that are at full strength."""
    lines = []
    for hex_ in presenter.decision.cities:
        gold = presenter.view.cities[hex_].gold
        items = [line(Message("market.city", place=presenter.place(hex_), gold=gold), style="bold")]
        for name, steps, most, cost in _pieces_at(presenter, hex_):
            if steps < most:
                price = Message("market.step", steps=steps, most=most, cost=cost)
                items.append(line(line(name, style="cyan"), " ", price))
        first, *rest = flowed(items, width - 2, "")
        lines += [first, *(line("  ", one) for one in rest)]
    return lines


def _pieces_at(presenter: Presenter, hex_: str) -> list[tuple[str, int, int, int]]:
    """Each with its steps, its most steps and the cost of one."""
    steps = {one.name: one.steps for one in presenter.view.artifacts}
    steps |= {name: block.steps or 0 for name, block in presenter.own.items()}
    return [
        (shown(presenter, "PIECE", price.name), steps[price.name], price.max_steps, price.step_cost)
        for price in presenter.decision.prices
        if price.name and price.hex == hex_
    ]
