"""The report's warnings: what the games did not test."""

from wkrules.documents.names import listed
from wkrules.render.report.parts import Figures, Section, by_side, counted, share_words

TITLE = "How far to trust this"
_PLAIN = {
    "no_battles": "The sides never fought a battle, so the figures say nothing of their strength.",
    "cities_out_of_reach": "Cities that no side reached, and to which the map shows no way: {}.",
    "unused_action": "Actions never taken: {}.",
    "unused_set": "Sets never fielded: {}.",
    "unused_unit": "Units never fielded: {}.",
    "unused_artifact": "Artifacts never carried: {}.",
    "unused_block": "Blocks that never came onto the map: {}.",
    "unused_spell": "Spells never cast: {}.",
    "unused_card": "Cards never played: {}.",
}
_DEFAULTS = {
    "last_turn": "the highest score after the last turn",
    "victory_points": "the target of victory points that a map of tiles sets",
    "last_side": "the last side standing",
}


def trust(arm: Figures) -> Section:
    if not arm["doubts"]:
        note = (
            "Nothing was found against these figures: every objective was met, every action taken "
            "and every block fielded. They still describe the bots' play, and not people's."
        )
        return Section(TITLE, note)
    note = "The games left part of the scenario untested. The figures hold only for the rest."
    points = [_warning(doubt, arm["finished"]) for doubt in arm["doubts"]]
    return Section(TITLE, note, points=points, is_warning=True)


def _warning(doubt: Figures, games: int) -> str:
    kind, names = doubt["kind"], doubt["names"]
    if kind == "unmet_objective":
        return _unmet(doubt, games)
    if kind == "default_ending":
        words = (
            f"{share_words(doubt['games'], games)} of games ({doubt['games']:,}) ended by a "
            f"default rule and not by one of the scenario's own: {_DEFAULTS[names[0]]}."
        )
        if names[0] == "last_turn" and doubt["default_turns"]:
            words += f" It sets no `turns`, so there were {doubt['default_turns']}."
        return words + f" Wins by that rule: {by_side(doubt['won_by'])}." * bool(doubt["won_by"])
    if kind == "map_in_parts":
        parts = "; ".join(f"one has {sides}" for sides in names)
        return f"The map is in {len(names)} parts that never meet, by land or sea: {parts}."
    return _PLAIN[kind].format(listed(names))


def _unmet(doubt: Figures, games: int) -> str:
    (name,) = doubt["names"]
    if doubt["nearest"] is None:
        return f"The objective {name} was never met."
    if doubt["nearest"] == 1:
        return f"The objective {name} was never met. It held at times, but not when it was checked."
    if not doubt["games"]:
        return (
            f"The objective {name} was never met, or even approached. "
            "It may be impossible, or the bots may not see how."
        )
    return (
        f"The objective {name} was never met. It was approached in {doubt['games']:,} of "
        f"{counted(games)}, at best about {doubt['nearest']:.0%} of the way."
    )
