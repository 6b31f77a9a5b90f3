"""`show`: what a word names in this game, and all that the person may know of it."""

from collections import Counter

from rich.text import Text

from wkrules.board import parse_hex
from wkrules.content import Catalogue, Ruleset
from wkrules.documents import InvalidFile, fold, suggest
from wkrules.engine import MalformedOrder
from wkrules.messages import Message
from wkrules.render.cards import drawn, pack_card
from wkrules.render.library import Library
from wkrules.render.lines import line, paragraphs, wrapped
from wkrules.render.piece_names import name_key
from wkrules.render.presenter import Presenter
from wkrules.render.summaries import summary
from wkrules.terminal.menus import explained
from wkrules.terminal.order_words import named
from wkrules.terminal.other_names import otherwise_named
from wkrules.terminal.shorthand import meant, meant_piece


def show(presenter: Presenter, catalogue: Catalogue, word: str | None, width: int) -> list[Text]:
    if word is None:
        raise MalformedOrder(Message("typed.show_what"), 1, Message("typed.show_one"))
    library, view = Library(catalogue, presenter.rules), presenter.view
    kinds = {b.name: ("unit", b.unit or "") for b in view.eliminated if b.name}
    kinds |= {name: ("unit", block.unit or "") for name, block in presenter.blocks.items()}
    kinds |= {one.name: ("artifact", one.kind) for one in view.artifacts}
    facts = []
    whole, count = named(presenter, "PIECE", (), word.split())
    pieces = whole if count == len(word.split()) else [n for n in kinds if fold(n) == fold(word)]
    if fold(word) in presenter.rules.actions:
        return explained(presenter, [fold(word)], width)
    if (hex_ := parse_hex(word)) and hex_ in view.terrain:
        sides = [kind for pair, kind in view.all_features() if hex_ in pair.split("-")]
        wanted = [("terrain", view.terrain[hex_]), *(("hexside", kind) for kind in sides)]
        wanted += [("site", site) for site in view.sites.get(hex_, ())]
        facts = _of_hex(presenter, hex_, width)
    elif pieces:
        wanted, facts = [kinds[pieces[0]]], wrapped(_of_piece(presenter, pieces[0]), width)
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
    hex_ = hex_ or _otherwise(presenter, "HEX", word)
    if not hex_ or hex_ not in presenter.view.terrain:
        raise MalformedOrder(Message("typed.not_a_place", word=word))
    return hex_


def entries_of(rules: Ruleset) -> dict[str, str]:
    """The id of each entry that can be shown, by its name."""
    sections = (
        rules.units,
        rules.spells,
        rules.traits,
        rules.artifacts,
        rules.cards,
        rules.terrain,
    )
    tables = (*sections, rules.sites, rules.special_rules)
    return {entry.name: id_ for table in tables for id_, entry in table.items()}


def _cities(presenter: Presenter) -> dict[str, str]:
    said = presenter.rules.phrases.word
    return {said(city.name): hex_ for hex_, city in presenter.view.cities.items() if city.name}


def _otherwise(presenter: Presenter, kind: str, name: str) -> str | None:
    found, count = otherwise_named(presenter, kind, (), name.split(), every=True)
    return found[0] if count == len(name.split()) else None


def _guess(presenter: Presenter, word: str, pieces: list[str]) -> str:
    known = entries_of(presenter.rules) | _cities(presenter)
    whole = [id_ for name, id_ in known.items() if name_key(name) == name_key(word)]
    found = whole[0] if whole else meant_piece(presenter, word, pieces, [*known])
    if (found := known.get(found, found)) != word:
        return found
    if (other := _otherwise(presenter, "ENTRY", word)) and other != word:
        return other
    guess = suggest(word, [*map(presenter.names.called, pieces), *known])
    hint = Message("order.hint_guess", word=guess) if guess else Message("typed.try_tab")
    raise MalformedOrder(Message("typed.unseen", word=word), 1, hint)


def _of_piece(presenter: Presenter, name: str) -> Message:
    names = presenter.names
    if block := presenter.blocks.get(name):
        return Message(
            "about.block" if block.hex else "about.waiting",
            block=names.label(name),
            player=block.owner,
            place=presenter.place(block.hex or ""),
            steps=Message("name.steps", count=block.steps),
            rating=block.rating,
        )
    for one in presenter.view.artifacts:
        if one.name == name:
            return Message(
                "about.carried" if one.carrier else "about.lying",
                artifact=names.label(name),
                carrier=names.called(one.carrier or ""),
                place=presenter.place(one.hex),
                steps=Message("name.steps", count=one.steps),
            )
    return Message("about.eliminated", block=names.called(name))


def _of_hex(presenter: Presenter, hex_: str, width: int) -> list[Text]:
    view, facts = presenter.view, []
    if city := view.cities.get(hex_):
        holder = city.controller or Message("cell.nobody")
        id_ = "about.port" if city.port else "about.city"
        held = Message(id_, value=city.value, gold=city.gold, player=holder)
        home = [Message("about.home", player=city.home)] if city.home else []
        facts.append(Message("note.all", notes=[held, *home]))
    here = [block for block in view.blocks if block.hex == hex_]
    hidden = Counter(block.owner for block in here if not block.name)
    blocks = [presenter.names.called(block.name) for block in here if block.name]
    blocks += [str(Message("about.hidden", count=n, player=who)) for who, n in hidden.items()]
    facts += [Message("about.blocks", blocks=blocks)] if blocks else []
    sides = [
        f"{presenter.rules.hexsides[kind].name} {pair}"
        for pair, kind in view.all_features()
        if hex_ in pair.split("-")
    ]
    facts += [Message("about.sides", sides=sides)] if sides else []
    lines = [one for fact in facts for one in wrapped(fact, width, "  ")]
    return [line(presenter.place(hex_), style="bold"), *lines]
