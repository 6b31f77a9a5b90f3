"""The pages that set a game up: the scenario sheet and its map, or a pack's rules and tiles."""

from collections.abc import Iterable, Iterator
from xml.etree import ElementTree

from wkrules.content import Ruleset
from wkrules.content.model import Holder
from wkrules.engine import GameConfig, View, opening_view
from wkrules.messages import Message
from wkrules.render import lines
from wkrules.render.briefing import about_seat, endings
from wkrules.render.kit.cards import actions, entry
from wkrules.render.kit.contents import NOBODY, Contents
from wkrules.render.kit.html import Html, element, joined, painted, prose
from wkrules.render.naming import Naming
from wkrules.render.schedule import area, block_words, counted, schedule
from wkrules.render.sequence import outline
from wkrules.render.svg import liveries, sheet
from wkrules.render.svg.geometry import WIDTH as HEX_WIDTH
from wkrules.render.svg.markup import number, placed, tag
from wkrules.render.svg.paint import Livery
from wkrules.render.tiles import tile_sheet
from wkrules.render.values import Place
from wkrules.scenario.loading import LoadedScenario

_WIDTH, _HEIGHT = 186, 252
"""In millimetres: what A4 and Letter both have room for."""
_ROOMY_HEX = 25
_LONGEST_TRACK = 40


def scenario_sheet(loaded: LoadedScenario) -> Html:
    config, rules = loaded.config, loaded.config.rules
    view = opening_view(config, None)
    colours, names = liveries(config.side, _colours(config)), Naming(rules, view)
    forces = [_force(config, view, names, name, colours[name]) for name in config.seats]
    lying, free = _on_the_map(config, view, None), _cities(view, names, None)
    if lying or free:
        heading = element("h3", Message("kit.nobody"))
        cities = element("p", Message("kit.cities", cities=free)) if free else ""
        forces.append(element("article", heading, lying, cities, style=painted(NOBODY.colour)))
    regions = (
        Message("kit.region", name=names.word(name), hexes=area(config.board, hexes))
        for name, hexes in config.board.regions.items()
    )
    rest = joined(
        _part(Message("briefing.reinforcements"), _points(schedule(config))),
        _part(Message("briefing.how_it_ends"), _points(endings(config))),
        _rules(rules, rules.special_rules.values()),
        _part(Message("kit.options"), _points(_options(loaded, names))),
        _part(Message("kit.regions"), _points(regions)),
    )
    return element(
        "section",
        element("h1", loaded.name, class_="title"),
        prose(loaded.text, "story"),
        _part(Message("kit.turns"), _track(config, names, colours)),
        _part(Message("kit.forces"), element("div", *forces, class_="forces")),
        element("div", rest, class_="columns"),
        class_="page",
    )


def map_page(loaded: LoadedScenario) -> Html:
    config = loaded.config
    view, caption = opening_view(config, None), str(Message("caption.opening"))
    return _whole_page(sheet(view, config.rules, loaded.name, caption, _colours(config)), "map")


def pack_sheets(found: Contents, text: str) -> list[Html]:
    rules, pages = found.rules, []
    objectives = joined(*map(entry, found.own_of("objective", rules.objectives)))
    own = joined(
        _rules(rules, found.own_of("special rule", rules.special_rules)),
        _part(Message("briefing.how_it_ends"), objectives),
    )
    head = element("h1", found.name, class_="title"), prose(text, "story")
    pages.append(element("section", *head, own, class_="page preface"))
    for at, tile in enumerate(found.own_of("tile", rules.tiles)):
        pages.append(_whole_page(tile_sheet(tile, rules), f"tile-{at}"))
    return pages


def _colours(config: GameConfig) -> dict[str, str]:
    return {name: seat.colour for name, seat in config.seats.items()}


def _part(title: Message, body: Html) -> Html:
    return joined(element("h2", title), body) if body else Html()


def _points(items: Iterable[Message]) -> Html:
    points = [element("li", item) for item in items]
    return element("ul", *points) if points else Html()


def _rules(rules: Ruleset, special: Iterable[Holder]) -> Html:
    """As in the briefing, a rule with nothing to tell is left out."""
    told = (joined(entry(rule), actions(rule)) for rule in special if rule.text or rule.actions)
    turn = (
        element("p", words, style=f"margin-left: {4 * depth}mm") for depth, words in outline(rules)
    )
    return joined(
        _part(Message("briefing.special_rules"), joined(*told)),
        _part(Message("briefing.each_turn"), joined(*turn)),
    )


def _options(loaded: LoadedScenario, names: Naming) -> Iterator[Message]:
    """Those that differ from the usual, apart from what the rest of the sheet gives."""
    say = names.rules.phrases.word
    for option, table in loaded.catalogue.of_kind("option"):
        value, usual = names.rules.options[option.id], (option.written or table).get("default")
        is_usual = lines.value_words(value) == lines.value_words(usual)
        if not is_usual and option.id not in ("turns", "victory_points", "budget"):
            name = say(table.get("name", option.key))
            name = lines.spaced(name).capitalize() if name == option.key else name
            text = lines.prose(say(table.get("text", "")))
            yield Message("kit.option", name=name, value=names.thing(value), text=text)


def _track(config: GameConfig, names: Naming, colours: dict[str, Livery]) -> Html:
    """A box for each turn, to keep a marker on, with the marks of those who get blocks then."""
    turns, boxes = config.rules.options.get("turns"), []
    due = {
        (arrival.turn, config.opening.off_map[name].owner)
        for name, arrival in config.arrivals.items()
        if arrival.how in ("appear", "enter")
    }
    for turn in range(1, turns + 1) if turns and turns <= _LONGEST_TRACK else ():
        cycles = (names.word(cycle.on_turn(turn)) for cycle in config.rules.cycles.values())
        marks = (_mark(livery, "+") for name, livery in colours.items() if (turn, name) in due)
        notes = (element("small", phase) for phase in cycles)
        boxes.append(element("div", element("b", turn), *marks, *notes))
    return element("div", *boxes, class_="track") if boxes else Html()


def _mark(livery: Livery, sign: str = "") -> Html:
    return element("span", sign + livery.letter, class_="mark", style=painted(livery.colour))


def _force(config: GameConfig, view: View, names: Naming, player: str, livery: Livery) -> Html:
    rules, facts = config.rules, []
    cities = _cities(view, names, player)
    pool = counted(rules.piece(id_).name for id_ in config.opening.pools[player])
    hand = counted(rules.cards[card.kind].name for card in view.hands.get(player, ()) if card.kind)
    facts += [Message("kit.cities", cities=cities)] if cities else []
    if ground := config.seats[player].ground:
        facts.append(Message("kit.ground", hexes=area(config.board, ground)))
    facts += [Message("kit.pool", pieces=pool)] if pool else []
    facts += [Message("kit.hand", cards=hand)] if hand else []
    return element(
        "article",
        element(
            "h3", _mark(livery), player, element("small", about_seat(config.seats[player], config))
        ),
        _on_the_map(config, view, player),
        *(element("p", fact) for fact in facts),
        style=painted(livery.colour),
    )


def _cities(view: View, names: Naming, player: str | None) -> list[Place | Message]:
    held = ((names.place(h), c.gold) for h, c in view.cities.items() if c.controller == player)
    return [Message("kit.rich", city=place, gold=gold) if gold else place for place, gold in held]


def _on_the_map(config: GameConfig, view: View, player: str | None) -> Html:
    """A line for each hex."""
    rules, state = config.rules, config.opening
    stacks: dict[str, list[Message]] = {}
    carried = {}
    for one in state.artifacts.values():
        told = Message("schedule.block", unit=rules.artifacts[one.kind].name, count=one.steps)
        if one.carrier:
            carried[one.carrier] = told
        elif one.hex and one.owner == player:
            stacks.setdefault(one.hex, []).append(told)
    for block in (block for block in state.blocks.values() if block.owner == player):
        told = block_words(config, block)
        if block.name in carried:
            told = Message("kit.carrying", block=told, artifact=carried[block.name])
        stacks.setdefault(block.hex, []).append(told)
    rows = (
        element(
            "tr",
            element("th", hex_),
            element("td", Message("kit.list", items=counted(stacks[hex_]))),
        )
        for hex_ in view.terrain
        if hex_ in stacks
    )
    return element("table", *rows) if stacks else Html()


def _whole_page(picture: str, key: str) -> Html:
    """As large as one page allows. It is turned on its side if its hexes need the room."""
    root = ElementTree.fromstring(picture)
    width, height = float(root.attrib["width"]), float(root.attrib["height"])
    # Pictures in one page share their ids.
    drawn = picture.partition("\n")[2]
    drawn = drawn.replace('id="', f'id="{key}-').replace('href="#', f'href="#{key}-')
    upright, turned = min(_WIDTH / width, _HEIGHT / height), min(_WIDTH / height, _HEIGHT / width)
    scale = upright
    if turned > 1.15 * upright and upright * HEX_WIDTH < _ROOMY_HEX:
        drawn = placed((0, width), drawn, turn=-90)
        width, height, scale = height, width, turned
    size = {"width": f"{number(width * scale)}mm", "height": f"{number(height * scale)}mm"}
    svg = tag("svg", drawn, viewBox=f"0 0 {number(width)} {number(height)}", **size)
    return element("section", Html(svg), class_="page map")
