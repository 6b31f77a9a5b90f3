"""An army card for each force, and cards to cut out: spells, artifacts, traits and decks."""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len

from wkrules.analysis.trial_ground import TrialGround
from wkrules.content import Ruleset
from wkrules.content.model import ArtifactKind, Card, Content, Holder, Piece, Spell, Unit
from wkrules.engine import kind_of
from wkrules.messages import Message
from wkrules.render import hands, lines
from wkrules.render.kit.contents import NOBODY, Contents, Force
from wkrules.render.kit.html import Html, element, joined, painted, prose, table
from wkrules.render.naming import phase_names

_COLUMNS = ("count", "name", "steps", "combat", "move", "cost", "notes")
_ROOMY_CARD = 330
"""The letters that a playing card holds at full size."""


def entry(one: Content) -> Html:
    """Its name in bold, and its text."""
    return element("p", Message("kit.entry", name=one.name, text=lines.prose(one.text)))


def actions(holder: Holder) -> Html:
    told = (
        Message("kit.action", name=action.name, text=lines.prose(action.text))
        for action in holder.actions.values()
    )
    return joined(*(element("p", one) for one in told))


def army_cards(found: Contents, ground: TrialGround) -> Html:
    return joined(*(_army_card(force, found.rules, ground) for force in found.forces))


def _army_card(force: Force, rules: Ruleset, ground: TrialGround) -> Html:
    rows = [
        [
            count,
            piece.name,
            ground.steps(piece),
            ground.rating(piece) or "",
            piece.move if isinstance(piece, Unit) else "",
            piece.cost,
            _notes(piece, rules),
        ]
        for piece, count in force.pieces.items()
    ]
    traits = [rules.traits[id_] for id_ in _traits(rules, force.pieces)]
    size = element("small", Message("kit.pieces", count=sum(force.pieces.values())))
    return element(
        "article",
        element("h3", force.title, size),
        prose(force.text, "flavour"),
        table((Message(f"kit_column.{column}") for column in _COLUMNS), rows, "units"),
        element("footer", *(joined(entry(trait), actions(trait)) for trait in traits)),
        class_="army",
        style=painted(force.livery.colour),
    )


def _traits(rules: Ruleset, pieces: Iterable[Piece]) -> tuple[str, ...]:
    return rules.with_included(trait for piece in pieces for trait in piece.traits)


def _notes(piece: Piece, rules: Ruleset) -> Html:
    tags = (element("span", name, class_="tag") for name in kinds(piece, rules))
    return joined(
        element("p", *tags, lines.prose(piece.text)), actions(piece), _spells(piece, rules)
    )


def kinds(piece: Piece, rules: Ruleset) -> list[str]:
    """The names of its traits, after what kind of artifact it is."""
    kind = [Message(f"kit_artifact.{piece.kind}")] if isinstance(piece, ArtifactKind) else []
    return [*map(str, kind), *(rules.traits[trait].name for trait in piece.traits)]


def _spells(piece: Piece, rules: Ruleset) -> Html:
    names = [rules.spells[spell].name for spell in piece.spells]
    return element("p", Message("kit.spells", spells=names)) if names else Html()


def small_cards(found: Contents) -> Html:
    """Each force has its own, in its colour."""
    rules = found.rules
    cards = [card for force in found.forces for card in _cards_of(force, rules)]
    known = {spell for piece in found.pieces for spell in piece.spells}
    cards += [
        _spell_card(spell, rules, [], NOBODY.colour)
        for spell in found.own_of("spell", rules.spells)
        if spell.id not in known
    ]
    explained = _traits(rules, found.pieces)
    cards += [
        _card(trait, "", Message("kit.trait"), actions(trait), "", NOBODY.colour)
        for trait in found.own_of("trait", rules.traits)
        if trait.id not in explained
    ]
    return _page(Message("kit.cards"), found.name, cards, "cards") if cards else Html()


def _cards_of(force: Force, rules: Ruleset) -> Iterator[Html]:
    colour = force.livery.colour
    known = dict.fromkeys(rules.spells[id_] for piece in force.pieces for id_ in piece.spells)
    for spell in known:
        casters = [piece.name for piece in force.pieces if spell.id in piece.spells]
        yield _spell_card(spell, rules, casters, colour)
    for one in (piece for piece in force.pieces if isinstance(piece, ArtifactKind)):
        about = Message("kit.artifact", kind=kinds(one, rules)[0], count=one.steps, cost=one.cost)
        traits = (entry(rules.traits[trait]) for trait in _traits(rules, [one]))
        more = joined(*traits, actions(one), _spells(one, rules))
        lost = Message("kit.captured" if one.captured else "kit.destroyed")
        yield _card(one, one.rating or "", about, more, lost, colour)


def _spell_card(spell: Spell, rules: Ruleset, casters: list[str], colour: str) -> Html:
    about = Message("kit.level", level=spell.level, phases=_phases(rules, spell.phases))
    foot = Message("kit.casters", casters=casters) if casters else ""
    return _card(spell, spell.level, about, "", foot, colour)


def _phases(rules: Ruleset, ids: Iterable[str]) -> list[str]:
    return [rules.phases[i].name if i in rules.phases else phase_names(rules, [i])[0] for i in ids]


def deck_cards(found: Contents) -> Iterator[Html]:
    """A card for each copy, all of one size so that they can be shuffled."""
    rules = found.rules
    own = found.own_of("card", rules.cards)
    dealt = set()
    for deck in rules.decks.values():
        cards = [rules.cards[kind_of(copy)] for copy in deck.cards]
        cards = [card for card in cards if card in own or ("deck", deck.id) in found.own]
        dealt |= set(cards)
        if cards:
            title = Message("kit.deck", deck=deck.name, count=len(cards))
            drawn = [_playing_card(card, deck.name, rules) for card in cards]
            yield _page(title, found.name, drawn, "cards deck")
    if loose := [_playing_card(card, "", rules) for card in own if card not in dealt]:
        yield _page(Message("kit.no_deck"), found.name, loose, "cards deck")


def _playing_card(card: Card, deck: str, rules: Ruleset) -> Html:
    facts = [
        Message("kit.fact", name=name, value=value)
        for name, value in hands.facts(card, rules.phrases)
    ]
    if card.phases:
        facts.append(Message("kit.played_in", phases=_phases(rules, card.phases)))
    corner = "/".join(map(str, card.figures.values()))
    # Smaller type holds more letters both across and down.
    letters = cell_len(2 * card.name + card.text) + 30 * card.text.count("\n")
    scale = f"; font-size: {min(1, (_ROOMY_CARD / max(letters, 1)) ** 0.5):.2f}em"
    about, colour = Message("kit.list", items=facts), card.colour or NOBODY.colour
    return _card(card, corner, about, "", deck, colour, scale)


def _card(
    one: Content,
    corner: object,
    about: Message,
    more: object,
    foot: object,
    colour: str,
    style: str = "",
) -> Html:
    return element(
        "article",
        element("h3", element("span", one.name), element("b", corner)),
        element("p", about, class_="about"),
        element("div", prose(one.text), more),
        element("footer", foot),
        class_="card",
        style=painted(colour) + style,
    )


def _page(title: Message, name: str, cards: list[Html], class_: str) -> Html:
    """In rows of three, since browsers break pages well only between plain blocks."""
    rows = (element("div", *cards[at : at + 3], class_="row") for at in range(0, len(cards), 3))
    heading = element("h1", title, element("small", name))
    return element("section", heading, *rows, class_=f"page {class_}")
