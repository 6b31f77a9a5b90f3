"""An entry as a player needs it: its words and figures, without files or effects."""

from rich.text import Text

from wkrules.content import Entry
from wkrules.content.model import ArtifactKind, Card, Holder, Piece, Spell, Terrain, Unit
from wkrules.documents.english import counted, either
from wkrules.render import hands
from wkrules.render.cards import drawn, entry_card, related_parts
from wkrules.render.library import Library
from wkrules.render.lines import line, wrapped


def summary(library: Library, entry: Entry, width: int) -> list[Text]:
    """Where an author gave no words for what it does, the whole card has to stand for them."""
    card, it = entry_card(library, entry), library.compiled(entry)
    if not isinstance(it, Holder | Spell) or (
        not it.text and (isinstance(it, Spell) or it.effects)
    ):
        return drawn(card, width)
    title = line(line(card["name"], style="bold"), f" ({entry.kind.replace('_', ' ')})")
    prose = [
        one for text in (_figures(it), card["text"]) if text for one in wrapped(text, width, "  ")
    ]
    return [title, *prose, *(one for part in related_parts(card, width) for one in part)]


def _figures(it: Holder | Spell) -> str:
    if isinstance(it, Spell):
        return f"Level {it.level}, cast in the {it.phase} phase."
    if isinstance(it, Card):
        played = [f"Played in the {either(it.phases)} phase."] if it.phases else []
        return " ".join([*(f"{name} {value}." for name, value in hands.facts(it)), *played])
    if isinstance(it, Terrain):
        also = f"; counts as {', '.join(it.counts_as)}" if it.counts_as else ""
        return f"Holds {counted(it.stacking, 'block')}; hexside limit {it.limit}{also}."
    if not isinstance(it, Piece):
        return ""
    facts = [f"Up to {counted(it.steps, 'step')} at {it.cost} gold each"]
    if isinstance(it, Unit | ArtifactKind) and it.rating:
        facts.append(f"combat {it.rating}")
    if isinstance(it, Unit):
        facts.append(f"move {it.move}")
    if isinstance(it, ArtifactKind):
        facts += [it.kind, f"{'captured' if it.captured else 'destroyed'} if its carrier falls"]
    return f"{'; '.join(facts)}."
