"""The terrain chart. Each figure is the engine's own answer, so it follows every house rule."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import mode

from wkrules import shipped
from wkrules.analysis.trial_ground import FREE, PLAIN, Mover, Passage, TrialGround
from wkrules.content import Ruleset
from wkrules.content.model import Feature, Terrain
from wkrules.messages import Message
from wkrules.render.kit.cards import actions
from wkrules.render.kit.contents import Contents
from wkrules.render.kit.html import Html, element, joined, prose, table
from wkrules.render.svg import looks
from wkrules.render.svg.geometry import CORNERS
from wkrules.render.svg.ground import Scenery
from wkrules.render.svg.legend import hexside_sample
from wkrules.render.svg.markup import points, stroke, tag
from wkrules.render.svg.paint import INK

_UNKNOWN = Message("chart.unknown")
Difference = tuple[str | Message, list[Message]]
"""Who finds the ground otherwise than most, and how."""


def terrain_chart(found: Contents, ground: TrialGround) -> Html:
    rules, scenery = found.rules, Scenery.of(found.rules)
    outline = stroke(f"M{points(CORNERS)}z", INK, 2)
    lands = [
        [_sample(looks.terrain(scenery.terrain[id_]) + outline, 82), *_terrain(one, rules, ground)]
        for id_, one in rules.terrain.items()
    ]
    sides = [
        [_sample(hexside_sample(scenery, id_), 26), *_hexside(one, rules, ground)]
        for id_, one in rules.hexsides.items()
    ]
    sites: list[list[object]] = [
        [
            _sample(looks.site(scenery.sites[id_]), 28),
            one.name,
            joined(prose(one.text), actions(one)),
        ]
        for id_, one in rules.sites.items()
    ]
    movement, limit, ships = (
        Message("chart.movement"),
        Message("chart.limit"),
        Message("chart.ships"),
    )
    stacking, notes = Message("chart.stacking"), Message("chart.notes")
    tables: list[tuple[list[object], list[list[object]], str]] = [
        ([Message("chart.terrain"), movement, limit, stacking, ships, notes], lands, "chart"),
        ([Message("chart.hexside"), movement, limit, "", ships, notes], sides, "chart"),
        ([Message("chart.site"), ""], sites, "chart sites"),
    ]
    key = Message("chart.key"), Message("chart.method")
    return joined(
        element("h1", Message("chart.title"), element("small", found.name)),
        *(table(["", *heads], rows, kind) for heads, rows, kind in tables if rows),
        element("p", Message("note.all", notes=key), class_="note"),
    )


def _sample(drawing: str, reach: int) -> Html:
    box = f"{-reach} {-reach} {2 * reach} {2 * reach}"
    return Html(tag("svg", drawing, viewBox=box, stroke_linecap="round", class_="sample"))


def _terrain(land: Terrain, rules: Ruleset, ground: TrialGround) -> list[object]:
    def bonus(mover: Mover) -> int:
        """Over what it has on most ground."""
        powers = {id_: ground.firepower(mover, id_) or 0 for id_ in rules.terrain}
        return powers[land.id] - mode(powers.values())

    def easier_ways() -> Iterator[Difference]:
        for side in rules.hexsides.values():
            way = ground.passage(PLAIN, land.id, side.id)
            if way and plain and _ease(way) > _ease(plain):
                yield Message("chart.way", hexside=side.name), _words(way)

    def differences() -> Iterator[Difference]:
        for mover in ground.movers:
            way, usual = ground.passage(mover, land.id), ground.usual(mover)
            words = _words(way) if way != ground.passage(usual, land.id) else []
            if (change := bonus(mover)) != bonus(usual):
                words.append(_firepower(change))
            yield _name(mover, rules), words

    plain = ground.passage(PLAIN, land.id)
    notes: list[object] = [_exceptions(easier_ways(), by_hexside=True)]
    notes += [_exceptions(differences()), _own_words(land)]
    if land.counts_as:
        others = [rules.terrain[other].name for other in land.counts_as]
        notes.insert(0, element("p", Message("chart.counts_as", terrains=others)))
    figures = [ground.limit(land.id), ground.stacking(land.id)]
    general = _words(plain) + ([_firepower(change)] if (change := bonus(PLAIN)) else [])
    return [
        land.name,
        element("p", Message("kit.list", items=general)),
        *(_UNKNOWN if figure is None else figure for figure in figures),
        Message("chart.yes" if ground.navigable(land.id) else "chart.no"),
        joined(*notes),
    ]


def _hexside(side: Feature, rules: Ruleset, ground: TrialGround) -> list[object]:
    def crossing(mover: Mover) -> Passage | None:
        """Where nothing else is in its way."""
        free = (id_ for id_ in rules.terrain if ground.passage(mover, id_) == FREE)
        land = next(free, None) or next(iter(rules.terrain), None)
        return ground.passage(mover, land, side.id) if land else None

    differences = (
        (_name(mover, rules), _words(way))
        for mover in ground.movers
        if (way := crossing(mover)) != crossing(ground.usual(mover))
    )
    limits = [ground.limit(land, side.id) for land in rules.terrain]
    known = sorted({limit for limit in limits if limit is not None})
    limit: object = known[0] if known else _UNKNOWN
    if len(known) > 1:
        is_usual = limits == [ground.limit(land) for land in rules.terrain]
        id_ = "chart.by_terrain" if is_usual else "chart.range"
        limit = Message(id_, least=known[0], most=known[-1])
    changes = {(ground.navigable(land), ground.navigable(land, side.id)) for land in rules.terrain}
    ships = Message("chart.yes" if (False, True) in changes else "chart.by_terrain")
    return [
        side.name,
        element("p", Message("kit.list", items=_words(crossing(PLAIN)))),
        limit,
        "",
        Message("chart.barred") if (True, False) in changes else ships,
        joined(_exceptions(differences), _own_words(side)),
    ]


def _name(mover: Mover, rules: Ruleset) -> str:
    return mover.name if mover.name == mover.player else rules.phrases.word(mover.name)


def _ease(way: Passage) -> tuple[bool, bool, int]:
    return way.is_open, not way.stops, -way.cost


def _words(way: Passage | None) -> list[Message]:
    if way is None or not way.is_open:
        return [Message("passage.closed") if way else _UNKNOWN]
    words = [Message("passage.cost", count=way.cost)] if way.cost > 1 else []
    if way.stops or not way.stands:
        words.append(Message("passage.stops" if way.stops else "passage.over"))
    return words or [Message("passage.open")]


def _firepower(change: int) -> Message:
    id_ = "passage.firepower" if change else "passage.no_firepower"
    return Message(id_, change=f"{change:+}".replace("-", "\N{MINUS SIGN}"))


def _exceptions(differences: Iterable[Difference], *, by_hexside: bool = False) -> Html:
    """Those who find it alike are told together."""
    alike: dict[tuple[Message, ...], list[str | Message]] = {}
    for who, words in differences:
        if words:
            alike.setdefault(tuple(words), []).append(who)
    id_ = "chart.across" if by_hexside else "chart.exception"
    lines = [Message(id_, who=who, effects=words) for words, who in alike.items()]
    return joined(*(joined(element("span", line, class_="exception"), " ") for line in lines))


def _own_words(feature: Feature) -> Html:
    """The core's text only says again what is worked out, and would belie a house rule."""
    is_core = Path(feature.place.source.name).is_relative_to(shipped.CONTENT / "core")
    return joined(prose("" if is_core else feature.text, "flavour"), actions(feature))
