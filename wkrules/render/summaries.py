"""An entry as a player needs it: its words and figures, without files or effects."""

from rich.text import Text

from wkrules.content import Entry, Ruleset
from wkrules.content.model import (
    Army,
    ArtifactKind,
    Card,
    Content,
    Deck,
    Holder,
    Piece,
    Spell,
    Terrain,
    Unit,
)
from wkrules.engine import kind_of
from wkrules.messages import Message
from wkrules.messages.phrasebook import UNTRANSLATED
from wkrules.render import hands
from wkrules.render.cards import drawn, entry_card
from wkrules.render.columns import glossary
from wkrules.render.library import Library
from wkrules.render.lines import line, prose, quoted, wrapped
from wkrules.render.naming import phase_names
from wkrules.render.schedule import counted

_IN_WORDS = ("spell", "objective", "phase", "cycle", "variable")
"""Kinds of which only the text tells a player anything."""


def summary(library: Library, entry: Entry, width: int) -> list[Text]:
    """Where an author gave no words for what it does, the whole card has to stand for them."""
    card, it = entry_card(library, entry), library.compiled(entry)
    if isinstance(it, Holder):
        is_told = bool(it.text or not it.effects)
    else:
        is_told = isinstance(it, Army | Deck) or (entry.kind in _IN_WORDS and bool(it.text))
    if not is_told:
        return drawn(card, width)
    kind, rules = Message(f"entry_kind.{entry.kind.replace(' ', '_')}"), library.rules
    title = line(Message("facts.title", name=card["name"], kind=kind))
    title.highlight_words([card["name"]], "bold")
    actions = it.actions.values() if isinstance(it, Holder) else ()
    texts = (_figures(it, rules), quoted(card["text"]))
    lines = [title, *(one for text in texts if text for one in wrapped(text, width, "  "))]
    related = {
        "actions": [(a.id if rules.phrases is UNTRANSLATED else a.name, a.text) for a in actions],
        "traits": [(rules.traits[one["id"]].name, one["text"]) for one in card["traits"]],
        "spells": [(spell_title(rules, one["id"]), one["text"]) for one in card["spells"]],
    }
    for heading, rows in related.items():
        if rows:
            lines.append(line(Message(f"column.{heading}"), style="bold"))
            lines += glossary([(name, prose(text)) for name, text in rows], width)
    return lines


def spell_title(rules: Ruleset, id_: str) -> str:
    spell = rules.spells[id_]
    phases = phase_names(rules, spell.phases)
    return str(Message("cell.spell", spell=spell.name, level=spell.level, phases=phases))


def _figures(it: Content, rules: Ruleset) -> str:
    if isinstance(it, Army) and it.blocks:
        names = [rules.piece(id_).name for id_ in it.blocks]
        return str(Message("facts.contents", things=counted(names)))
    if isinstance(it, Deck) and it.cards:
        names = [rules.cards[kind_of(copy)].name for copy in it.cards]
        return str(Message("facts.contents", things=counted(names)))
    if isinstance(it, Spell):
        return str(Message("summary.spell", level=it.level, phases=phase_names(rules, it.phases)))
    if isinstance(it, Card):
        played = Message("summary.card", phases=phase_names(rules, it.phases))
        figures = [
            Message("facts.figure", name=n, value=value)
            for n, value in hands.facts(it, rules.phrases)
        ]
        return str(Message("note.all", notes=[*figures, played] if it.phases else figures))
    facts = []
    if isinstance(it, Terrain):
        facts.append(Message("summary.terrain", count=it.stacking, limit=it.limit))
        if also := [rules.terrain[other].name for other in it.counts_as]:
            facts.append(Message("summary.counts_as", terrain=also))
    if isinstance(it, Piece):
        facts.append(Message("summary.piece", count=it.steps, cost=it.cost))
    if isinstance(it, Unit | ArtifactKind) and it.rating:
        facts.append(Message("summary.combat", rating=it.rating))
    if isinstance(it, Unit):
        facts.append(Message("summary.move", move=it.move))
    if isinstance(it, ArtifactKind):
        facts.append(Message(f"entry_kind.{it.kind}"))
        facts.append(Message("summary.captured" if it.captured else "summary.destroyed"))
    return str(Message("facts.sentence", facts=facts)) if facts else ""
