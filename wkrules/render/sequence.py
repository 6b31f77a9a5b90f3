"""The sequence of a turn, in words, for the briefing."""

from collections.abc import Iterator

from wkrules.content import Ruleset
from wkrules.content.model import STANDARD_TURN, TURN, Phase
from wkrules.messages import Message
from wkrules.render.lines import prose


def outline(rules: Ruleset) -> list[tuple[int, str]]:
    """Each phase, with how deep it lies in others. Empty for the standard turn."""
    return [] if rules.has_standard_turn else list(_inside(rules, rules.phase(TURN), 0, set()))


def _inside(rules: Ruleset, outer: Phase, depth: int, told: set[str]) -> Iterator[tuple[int, str]]:
    for phase in map(rules.phase, outer.sequence):
        notes = list(_notes(phase))
        title = (
            str(Message("sequence.noted", phase=phase.name, notes=notes)) if notes else phase.name
        )
        if phase.id in told or not phase.text:
            yield depth, title
        else:
            yield depth, str(Message("sequence.explained", phase=title, text=prose(phase.text)))
        if phase.id not in told:
            told.add(phase.id)
            yield from _inside(rules, phase, depth + 1, told)


def _notes(phase: Phase) -> Iterator[Message]:
    if phase.for_each_player:
        yield Message("sequence.each")
    if phase.played in ("in_turn", "at_once"):
        yield Message("sequence.in_turn" if phase.played == "in_turn" else "sequence.at_once")
    if phase.text and phase.id not in STANDARD_TURN:  # It says in words what these say in code.
        if phase.times and phase.wording["times"].isdigit():
            yield Message("sequence.times", times=phase.wording["times"])
        return
    if phase.times:
        yield Message("sequence.times", times=phase.wording["times"])
    if phase.until:
        yield Message("sequence.until", condition=phase.wording["until"])
    if phase.when:
        yield Message("sequence.when", condition=phase.wording["when"])
