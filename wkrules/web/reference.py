"""What does not change in a game: the briefing, and a card for everything in play."""

from wkrules.content import Ruleset
from wkrules.content.model import Holder, Piece, Spell, Unit
from wkrules.engine import PLAYED
from wkrules.messages import Message
from wkrules.render import hands
from wkrules.render.briefing import endings
from wkrules.render.lines import prose, quoted, with_commas
from wkrules.render.naming import phase_names
from wkrules.render.position import heads
from wkrules.render.schedule import schedule
from wkrules.render.sequence import outline
from wkrules.render.summaries import spell_title
from wkrules.render.svg.paint import ink_on
from wkrules.render.words import kind_word
from wkrules.scenario.loading import LoadedScenario
from wkrules.web.picture import Json, Painter


def briefing(loaded: LoadedScenario, painter: Painter, seats: list[str]) -> Json:
    config, rules = loaded.config, loaded.config.rules
    return {
        "name": loaded.name,
        "text": quoted(loaded.text),
        "players": [
            {
                "name": seat.name,
                "side": seat.side,
                "armies": [rules.armies[army].name for army in seat.armies],
                "up_next": str(Message("table.up_next", player=seat.name)),
                "show_blocks": str(Message("table.show_blocks", player=seat.name)),
                "budget": seat.budget,
                "automatic": seat.kind != PLAYED,
                "colour": painter.liveries[seat.name].colour,
                "ink": ink_on(painter.liveries[seat.name].colour),
                "letter": painter.liveries[seat.name].letter,
            }
            for seat in config.seats.values()
        ],
        "special": [[r.name, prose(r.text)] for r in rules.special_rules.values() if r.text],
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
        found[f"unit {unit.id}"] = _piece(rules, unit, _facts(combat=unit.rating, move=unit.move))
    for one in rules.artifacts.values():
        facts = _facts(kind=kind_word(one.kind), combat=one.rating)
        found[f"artifact {one.id}"] = _piece(rules, one, facts)
    for spell in rules.spells.values():
        found[f"spell {spell.id}"] = _card(
            spell, _facts(level=spell.level, phase=with_commas(phase_names(rules, spell.phases)))
        )
    for card in rules.cards.values():
        phases = _facts(played_in=with_commas(phase_names(rules, card.phases)) or None)
        found[f"card {card.id}"] = _card(
            card, {**dict(hands.facts(card, rules.phrases)), **phases}
        ) | {
            "corner": "/".join(rules.phrases.word(str(one)) for one in card.figures.values()),
            "suit": hands.suit_of(card, rules.phrases),
            "colour": card.colour,
        }
    for land in rules.terrain.values():
        also = with_commas(rules.terrain[other].name for other in land.counts_as)
        facts = _facts(stacking=land.stacking, hexside_limit=land.limit, counts_as=also or None)
        found[f"terrain {land.id}"] = _card(land, facts)
    for kind, features in (("hexside", rules.hexsides), ("site", rules.sites)):
        found |= {f"{kind} {feature.id}": _card(feature, {}) for feature in features.values()}
    return found


def _facts(**facts: object) -> dict[str, object]:
    return dict(zip(heads(*facts), facts.values(), strict=True))


def _card(entry: Holder | Spell, facts: dict[str, object]) -> Json:
    actions = entry.actions.values() if isinstance(entry, Holder) else ()
    return {
        "name": entry.name,
        "text": prose(entry.text),
        "facts": [[key, str(value)] for key, value in facts.items() if value is not None],
        "entries": [[action.name, prose(action.text)] for action in actions],
    }


def _piece(rules: Ruleset, piece: Piece, facts: dict[str, object]) -> Json:
    strength = "steps" if isinstance(piece, Unit) else "charges"
    card = _card(piece, facts | _facts(**{strength: piece.steps}, step_cost=piece.cost))
    for trait in (rules.traits[id_] for id_ in rules.with_included(piece.traits)):
        card["entries"].append([trait.name, prose(trait.text)])
    for id_ in piece.spells:
        card["entries"].append([spell_title(rules, id_), prose(rules.spells[id_].text)])
    return card
