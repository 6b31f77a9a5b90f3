"""What does not change in a game: the briefing, and a card for everything in play."""

from wkrules.content import Ruleset
from wkrules.content.model import Holder, Piece, Spell, Unit
from wkrules.engine import PLAYED
from wkrules.render import hands
from wkrules.render.briefing import endings
from wkrules.render.lines import one_line
from wkrules.render.schedule import schedule
from wkrules.render.sequence import outline
from wkrules.render.svg.paint import ink_on
from wkrules.scenario.loading import LoadedScenario
from wkrules.web.picture import Json, Painter


def briefing(loaded: LoadedScenario, painter: Painter, seats: list[str]) -> Json:
    config, rules = loaded.config, loaded.config.rules
    return {
        "name": loaded.name,
        "text": loaded.text,
        "players": [
            {
                "name": seat.name,
                "side": seat.side,
                "armies": [rules.armies[army].name for army in seat.armies],
                "budget": seat.budget,
                "automatic": seat.kind != PLAYED,
                "colour": painter.liveries[seat.name].colour,
                "ink": ink_on(painter.liveries[seat.name].colour),
                "letter": painter.liveries[seat.name].letter,
            }
            for seat in config.seats.values()
        ],
        "special": [[r.name, one_line(r.text)] for r in rules.special_rules.values() if r.text],
        # Someone with no seat is told no more than every player is.
        "schedule": [str(arrival) for arrival in schedule(config, seats or config.seats)],
        "out_of_turn": any(action.at_any_decision for action in rules.all_actions),
        "sequence": outline(rules),
        "phases": {phase.id: phase.name for phase in rules.phases.values()},
        "endings": [str(ending) for ending in endings(config)],
        "turns": rules.options.get("turns"),
        "target": config.victory_points,
    }


def cards(rules: Ruleset) -> dict[str, Json]:
    """Keyed by kind and id, as in `spell ID`."""
    found = {}
    for unit in rules.units.values():
        found[f"unit {unit.id}"] = _piece(rules, unit, {"Combat": unit.rating, "Move": unit.move})
    for one in rules.artifacts.values():
        found[f"artifact {one.id}"] = _piece(rules, one, {"Kind": one.kind, "Combat": one.rating})
    for spell in rules.spells.values():
        found[f"spell {spell.id}"] = _card(spell, {"Level": spell.level, "Phase": spell.phase})
    for card in rules.cards.values():
        phases = {"Played in": ", ".join(card.phases) or None}
        found[f"card {card.id}"] = _card(card, {**dict(hands.facts(card)), **phases}) | {
            "corner": "/".join(map(str, card.figures.values())),
            "suit": hands.suit_of(card),
            "colour": card.colour,
        }
    for land in rules.terrain.values():
        facts: dict[str, object] = {"Stacking": land.stacking, "Hexside limit": land.limit}
        if land.counts_as:
            facts["Counts as"] = ", ".join(rules.terrain[other].name for other in land.counts_as)
        found[f"terrain {land.id}"] = _card(land, dict(facts))
    for kind, features in (("hexside", rules.hexsides), ("site", rules.sites)):
        found |= {f"{kind} {feature.id}": _card(feature, {}) for feature in features.values()}
    return found


def _card(entry: Holder | Spell, facts: dict[str, object]) -> Json:
    actions = entry.actions.values() if isinstance(entry, Holder) else ()
    return {
        "name": entry.name,
        "text": one_line(entry.text),
        "facts": [[key, str(value)] for key, value in facts.items() if value is not None],
        "entries": [[action.name, one_line(action.text)] for action in actions],
    }


def _piece(rules: Ruleset, piece: Piece, facts: dict[str, object]) -> Json:
    strength = "Steps" if isinstance(piece, Unit) else "Charges"
    card = _card(piece, facts | {strength: piece.steps, "Gold a step": piece.cost})
    for trait in (rules.traits[id_] for id_ in rules.with_included(piece.traits)):
        card["entries"].append([trait.name, one_line(trait.text)])
    for spell in (rules.spells[id_] for id_ in piece.spells):
        title = f"{spell.name} (level {spell.level}, {spell.phase})"
        card["entries"].append([title, one_line(spell.text)])
    return card
