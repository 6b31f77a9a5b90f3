"""What a person needs in front of them for each kind of decision."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from wkrules.cli.sitting.asking import Asking
from wkrules.cli.sitting.menus import folded, listed
from wkrules.content.model import Piece, Rating
from wkrules.engine import figures, muster
from wkrules.engine.build import not_my_city
from wkrules.engine.buying import offer
from wkrules.engine.view import BlockView
from wkrules.engine.words import counted
from wkrules.render.columns import fitted
from wkrules.render.hexmap import text_map
from wkrules.render.lines import joined, line, paragraphs, table, wrapped
from wkrules.render.players import Players
from wkrules.render.position import artifact_table, city_table, site_table, variable_table
from wkrules.render.score import standings

LONG = ("setup", "move", "build")
"""Decisions that take many orders: the panel is shown once, and a reminder after each."""
_MOST_OPTIONS = 10
_DONE = {"dispel": "let it work", "arm": "go on to the round", "regroup": "no more regrouping"}


def board(asking: Asking, width: int, *, whole: bool = False) -> list[Text]:
    """The map; and with `whole`, all that it has no room for."""
    view, rules = asking.view, asking.rules
    turns = rules.options.get("turns")
    when = f"Turn {view.turn}{f' of {turns}' if turns else ''}" if view.turn else "Set-up"
    cycles = [f"{rules.cycles[id_].name}: {now}" for id_, now in view.cycles.items() if view.turn]
    score = line("Score: ", standings(view.scores, Players(view.sides)))
    parts = [[joined([line(when, style="bold"), *cycles, score], "   ")]]
    parts.append(text_map(view, rules, width))
    if whole:
        others = [block for block in asking.blocks.values() if block.owner != asking.player]
        parts += [city_table(view, rules), site_table(view, rules), variable_table(view, rules)]
        parts.append(_blocks(asking, others, "Others' blocks", width))
    return paragraphs(parts)


def forces(asking: Asking, width: int) -> list[Text]:
    own = _blocks(asking, asking.own.values(), "Your blocks", width)
    return paragraphs([own, artifact_table(asking.view, asking.rules)])


def panel(asking: Asking, width: int) -> list[Text]:
    kind = asking.decision.kind
    if kind == "move":
        return forces(asking, width)
    if kind == "setup":
        return paragraphs([forces(asking, width), _raising(asking, width)])
    if kind == "build":
        return paragraphs([_recruiting(asking, width), _cities(asking)])
    rows = [
        f"done ({_DONE[kind]})" if r == "done" and kind in _DONE else r
        for r in folded(asking.orders)
    ]
    more = [line("  and more: type `orders`")] if rows[_MOST_OPTIONS:] else []
    options = [*listed(rows[:_MOST_OPTIONS], width), *more]
    return paragraphs([_line_up(asking), _spells(asking, width), options])


def reminder(asking: Asking, width: int) -> list[Text]:
    """Where a long decision stands."""
    kind, verbs = asking.decision.kind, set(asking.verbs) - {"done"}
    if kind == "build":
        gold = (f"{_place(asking, h)} {asking.view.cities[h].gold}" for h in _builds_in(asking))
        words = f"Gold: {', '.join(gold) or 'none'}."
        if not verbs & {"build", "recruit"}:
            words += " It buys nothing more."
    elif kind == "move":
        able = {o.args[0] for o in asking.orders if o.verb in ("move", "sail", "enter")}
        names = [name for name in asking.own if name in able]
        words = f"Can still move: {', '.join(names)}." if names else "No block can move."
    elif kind == "setup":
        hexes = {o.args[1]: None for o in asking.orders if o.verb in ("raise", "deploy")}
        places = ", ".join(_place(asking, hex_) for hex_ in hexes)
        words = f"Open to you: {places}." if hexes else "There is nothing more to place."
    else:
        return []
    lines = wrapped(words, width)
    return [line(one, style="dim") for one in lines]


def question(asking: Asking) -> Text:
    """The one line that says what is being asked."""
    name, verbs = Players(asking.view.sides).name(asking.player), asking.verbs
    asked = line(name, f", {asking.decision.prompt}.", style="bold")
    if asking.decision.kind not in LONG:
        return asked
    return line(asked, line(f" ({', '.join(verbs)}; or help)", style="dim"))


def _place(asking: Asking, hex_: str) -> str:
    city = asking.view.cities.get(hex_)
    return f"{city.name} ({hex_})" if city and city.name else hex_


def _powers(asking: Asking, traits: Iterable[str], spells: Sequence[str] = ()) -> str:
    names = ", ".join(asking.rules.traits[trait].name for trait in traits)
    return ", ".join(filter(None, [names, counted(len(spells), "spell") if spells else ""]))


def _blocks(asking: Asking, blocks: Iterable[BlockView], title: str, width: int) -> list[Text]:
    rows = []
    for block in blocks:
        unit = asking.rules.units[block.unit or ""]
        where = (block.name or "", block.hex or "to come", unit.name)
        rest = (
            block.rating or "",
            str(unit.move),
            _powers(asking, block.traits or (), unit.spells),
        )
        rows.append((*where, str(block.steps), *rest))
    heads = (title, "Hex", "Unit", "Steps", "Combat", "Move", "Traits")
    return _table(rows, heads, width)


def _table(rows: Sequence[Sequence[str]], heads: Sequence[str], width: int) -> list[Text]:
    return fitted(rows, width, ("cyan", *[""] * (len(heads) - 1)), heads) if rows else []


def _pool(asking: Asking) -> list[tuple[Piece, int]]:
    pool = asking.view.pools[asking.player]
    return [(asking.rules.piece(id_), count) for id_, count in pool.items()]


def _figures(asking: Asking, piece: Piece) -> tuple[str, ...]:
    rating, move = getattr(piece, "rating", None), getattr(piece, "move", "")
    kind = getattr(piece, "kind", "")
    return str(rating or ""), str(move), _powers(asking, piece.traits) or kind


def _raising(asking: Asking, width: int) -> list[Text]:
    world, player, rows = asking.market, asking.player, []
    if world.setting.seats[player].budget is None:
        return []
    for piece, count in _pool(asking):
        prices: dict[str, None] = {}
        for hex_ in muster.ground(world, player):
            world.spent = 0
            why_not, most, _ = offer(world, piece.id, player, hex_)
            if not why_not:
                each = (muster.price(world, piece.id, player, hex_, n + 1) for n in range(most))
                prices["/".join(map(str, each))] = None
        cost = " or ".join(prices) or "cannot stand here"
        rows.append((piece.id, str(count), cost, *_figures(asking, piece)))
    return _table(rows, ("Your pool", "Left", "Gold, by steps", "Combat", "Move", "Traits"), width)


def _builds_in(asking: Asking) -> list[str]:
    return [h for h in asking.view.cities if not not_my_city(asking.market, asking.player, h)]


def _recruiting(asking: Asking, width: int) -> list[Text]:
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
    heads = ("To recruit", "Left", "Gold", "At", "Most steps", "Combat", "Move", "Traits")
    rest = wrapped(f"Out of reach now, with cost: {', '.join(beyond)}.", width) if beyond else []
    return [*_table(rows, heads, width), *(line(one, style="dim") for one in rest)]


def _cities(asking: Asking) -> list[Text]:
    world, rows = asking.market, []
    for hex_ in _builds_in(asking):
        world.spent, here = 0, []
        for name in (name for name, block in asking.own.items() if block.hex == hex_):
            block = world.state.blocks[name]
            here.append((name, block.steps, *_limits(asking, name)))
        for one in asking.view.artifacts:
            if one.hex == hex_ and one.carrier in asking.own:
                kind = asking.rules.artifacts[one.kind]
                here.append((one.name, one.steps, kind.steps, kind.cost))
        city = (_place(asking, hex_), str(asking.view.cities[hex_].gold))
        cells = [
            (line(name, style="cyan"), f"{steps} of {most}", str(cost) if steps < most else "full")
            for name, steps, most, cost in here
        ]
        for at, cell in enumerate(cells or [(line(), "", "")]):
            rows.append((*(("", "") if at else city), *cell))
    return table(rows, ("City", "Gold", "To build", "Steps", "Gold a step"))


def _limits(asking: Asking, name: str) -> tuple[int, int]:
    block = asking.market.state.blocks[name]
    return figures.max_steps(asking.market, block), figures.step_cost(asking.market, block)


def _line_up(asking: Asking) -> list[Text]:
    """The blocks of the battle in the order in which they act, with those now due marked."""
    view, hex_ = asking.view, asking.decision.hex
    battle = view.battles.get(hex_ or "")
    if not hex_ or not battle or asking.decision.kind in ("fight", "regroup"):
        return []

    def turn(block: BlockView) -> tuple[str, bool, bool, int]:
        letter, plus, _ = Rating.parse(block.rating or "")
        seat = view.order.index(block.owner) if block.owner in view.order else len(view.order)
        return letter, not plus, block.owner not in battle.defenders, seat

    players, due = Players(view.sides), {o.args[0] for o in asking.orders if o.args}
    rows = [
        (
            line(">" if block.name in due else "", style="bold"),
            players.paint(block.owner, block.name or ""),
            players.name(block.owner),
            asking.rules.units[block.unit or ""].name,
            block.rating or "",
            str(block.steps),
            _powers(asking, block.traits or ()),
        )
        for block in sorted((b for b in asking.blocks.values() if b.hex == hex_), key=turn)
    ]
    title = f"Battle at {_place(asking, hex_)}" + (f", round {view.round}" if view.round else "")
    sides = f": {', '.join(battle.attackers)} attacking, {', '.join(battle.defenders)} defending"
    heads = ("", "In order", "Player", "Unit", "Combat", "Steps", "Traits")
    return [line(line(title, style="bold"), sides), *table(rows, heads)]


def _spells(asking: Asking, width: int) -> list[Text]:
    spells = {id_: asking.rules.spells[id_] for id_ in asking.spells}
    rows = [
        (f"{id_} (level {one.level})", " ".join(one.text.split())) for id_, one in spells.items()
    ]
    return fitted(rows, width, ("dim", "dim"), indent="  ") if rows else []
