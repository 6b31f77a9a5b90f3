"""`show`: what a word names in this game, and all that the person may know of it."""

from collections import Counter

from rich.text import Text

from wkrules.board import parse_hex
from wkrules.content import Catalogue, Ruleset
from wkrules.documents import InvalidFile, fold, suggest
from wkrules.documents.english import counted
from wkrules.engine import MalformedOrder
from wkrules.render.cards import drawn, pack_card
from wkrules.render.library import Library
from wkrules.render.lines import line, paragraphs, wrapped
from wkrules.render.presenter import Presenter
from wkrules.render.summaries import summary
from wkrules.terminal.menus import explained
from wkrules.terminal.shorthand import meant


def show(presenter: Presenter, catalogue: Catalogue, word: str | None, width: int) -> list[Text]:
    if word is None:
        raise MalformedOrder("show what?", 1, "name a block, unit, spell, trait, city or hex")
    library, view = Library(catalogue, presenter.rules), presenter.view
    kinds = {b.name: ("unit", b.unit or "") for b in view.eliminated if b.name}
    kinds |= {name: ("unit", block.unit or "") for name, block in presenter.blocks.items()}
    kinds |= {one.name: ("artifact", one.kind) for one in view.artifacts}
    facts = []
    if fold(word) in presenter.rules.actions:
        return explained(presenter, [fold(word)], width)
    if (hex_ := parse_hex(word)) and hex_ in view.terrain:
        sides = [kind for pair, kind in view.all_features() if hex_ in pair.split("-")]
        wanted = [("terrain", view.terrain[hex_]), *(("hexside", kind) for kind in sides)]
        wanted += [("site", site) for site in view.sites.get(hex_, ())]
        facts = _of_hex(presenter, hex_, width)
    elif named := [name for name in kinds if fold(name) == fold(word)]:
        wanted, facts = [kinds[named[0]]], wrapped(_of_piece(presenter, named[0]), width)
    else:
        try:
            entries, packs = library.named(word)
        except InvalidFile:
            return show(presenter, catalogue, _guess(presenter, word, [*kinds]), width)
        if not entries:
            return paragraphs(drawn(pack_card(library, pack), width) for pack in packs)
        wanted = [(entry.kind, entry.id) for entry in entries if not entry.removed]
    entries = [e for e in catalogue.entries if not e.removed and (e.kind, e.id) in wanted]
    return paragraphs([facts, *(summary(library, entry, width) for entry in entries)])


def hex_named(presenter: Presenter, word: str) -> str:
    """By its own name or its city's."""
    cities = _cities(presenter)
    hex_ = parse_hex(word) or cities.get(meant(word, [*cities]))
    if not hex_ or hex_ not in presenter.view.terrain:
        raise MalformedOrder(f"`{word}` is not a hex or city of this map")
    return hex_


def ids_of(rules: Ruleset) -> list[str]:
    sections = (
        rules.units,
        rules.spells,
        rules.traits,
        rules.artifacts,
        rules.cards,
        rules.terrain,
    )
    return [id_ for section in (*sections, rules.sites, rules.special_rules) for id_ in section]


def _cities(presenter: Presenter) -> dict[str, str]:
    return {city.name: hex_ for hex_, city in presenter.view.cities.items() if city.name}


def _guess(presenter: Presenter, word: str, pieces: list[str]) -> str:
    cities = _cities(presenter)
    known = [*ids_of(presenter.rules), *cities]
    name = meant(word, pieces, known)
    if name in cities or name != word:
        return cities.get(name, name)
    guess = suggest(word, [*pieces, *known])
    hint = f"did you mean `{guess}`?" if guess else "Tab after `show` lists what there is"
    raise MalformedOrder(f"nothing that you can see is called `{word}`", 1, hint)


def _of_piece(presenter: Presenter, name: str) -> str:
    if block := presenter.blocks.get(name):
        where = f"at {presenter.place(block.hex)}" if block.hex else "yet to come"
        steps = counted(block.steps or 0, "step")
        return f"{name} ({block.owner}) is {where}, with {steps} and combat {block.rating}."
    for one in presenter.view.artifacts:
        if one.name == name:
            held = f"carried by {one.carrier}" if one.carrier else "on the ground"
            steps = counted(one.steps, "step")
            return f"{name} is {held} at {presenter.place(one.hex)}, with {steps}."
    return f"{name} has been eliminated."


def _of_hex(presenter: Presenter, hex_: str, width: int) -> list[Text]:
    view, facts = presenter.view, []
    if city := view.cities.get(hex_):
        home = f" Home of {city.home}." if city.home else ""
        facts.append(
            f"A {'port' if city.port else 'city'} of value {city.value}, with {city.gold} gold,"
            f" held by {city.controller or 'nobody'}.{home}"
        )
    here = [block for block in view.blocks if block.hex == hex_]
    hidden = Counter(block.owner for block in here if not block.name)
    blocks = [block.name for block in here if block.name]
    blocks += [f"{count} of {owner}, hidden" for owner, count in hidden.items()]
    facts += [f"Blocks: {'; '.join(blocks)}."] if blocks else []
    sides = [
        f"{presenter.rules.hexsides[kind].name} {pair}"
        for pair, kind in view.all_features()
        if hex_ in pair.split("-")
    ]
    facts += [f"Sides: {', '.join(sides)}."] if sides else []
    lines = [one for fact in facts for one in wrapped(fact, width, "  ")]
    return [line(presenter.place(hex_), style="bold"), *lines]
