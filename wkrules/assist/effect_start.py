"""The names that an effect begins with, by where in a file it stands."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from wkrules.assist.effect_scope import FAULTS, EffectSoFar
from wkrules.assist.slots import Slot
from wkrules.assist.surroundings import Surroundings, part
from wkrules.content import listed
from wkrules.content.kinds import BLOCK, CARD, HEX, PLAYER
from wkrules.documents import Place, Table, Text, fold, plain_code
from wkrules.effects import ANY, Type
from wkrules.effects.offers import compile_choice
from wkrules.effects.parser import parse
from wkrules.effects.scope import Scope
from wkrules.engine import VOCABULARY

_GIVEN: dict[str, dict[str, Type]] = {
    "terrain": {"here": HEX},
    "sites": {"here": HEX},
    "traits": {"self": BLOCK},
    "units": {"self": BLOCK},
    "artifacts": {"self": BLOCK},
    "functions": {"self": BLOCK},
    "spells": {"self": BLOCK, "player": PLAYER},
    "cards": {"player": PLAYER, "this_card": CARD},
    "cards effects": {"holder": PLAYER, "this_card": CARD},
    "cards lasts": {},
    "phases": {"player": PLAYER},
    "objectives": {"player": PLAYER},
    "carry": {"block": BLOCK},
}


def opening_scope(
    around: Surroundings, slot: Slot, typed: Text
) -> tuple[Scope, dict[str, Place], Type | None]:
    """With where its own names are bound, and the type that the whole must have."""
    keys, entry, form = slot.keys, around.entry(slot.keys), slot.holds[0]
    around.glossary.figures = around.figures(entry)
    table, inner = entry.table if entry else None, keys[2:]
    given = _GIVEN.get(" ".join([keys[0], *inner[:1]]), _GIVEN.get(keys[0], {}))
    if inner[:1] == ("actions",):
        table, inner = part(table, *inner[:2]), inner[2:]
        given = _of_action(around, table, is_moment=form == "moment")
    scope, homes = around.effects.scope(plain_code(typed), given), {}
    if keys[0] == "functions":
        definition = around.glossary.definitions.get(entry) if entry else None
        parameters = definition.parameters if definition else ()
        scope = scope.binding_all({one.name: one.type for one in parameters})
        scope = replace(scope, acts=True, immediate=True)
        homes = {fold(name): name.place for name in part(table, "parameters") or ()}
        if form == "expression" and (effect := part(table, "effect")):
            text = plain_code(effect.retyped(effect + "\n"))
            done = EffectSoFar(replace(scope, text=text), "statements", len(text), "", None)
            scope, homes = replace(scope, own=done.scope.own), homes | done.homes
    elif form in ("statements", "lone_offer"):
        for name, offer in (part(table, "choose") or {}).items():
            if inner[:2] == ("choose", fold(name)):
                break
            text = plain_code(offer["from"] if isinstance(offer, Table) else offer)
            own = replace(scope, text=text)
            scope = scope.binding(fold(name), _chosen(own, fold(name)))
            homes[fold(name)] = name.place
    wanted = VOCABULARY.duration if inner == ("lasts",) else None
    return replace(scope, acts=scope.acts or form == "statements"), homes, wanted


def _chosen(scope: Scope, name: str) -> Type:
    with suppress(*FAULTS):
        return compile_choice(scope, name, parse(scope.text, "lone_offer").children[0]).value_type
    return ANY


def _of_action(around: Surroundings, table: Any, *, is_moment: bool) -> dict[str, Type]:
    subject = VOCABULARY.all_types[part(table, "subject") or BLOCK.name]
    if is_moment:
        return {"self": subject}
    told: dict[str, Type] = {}
    with suppress(*FAULTS):
        texts = [] if part(table, "out_of_turn") else listed(part(table, "moments"))
        events = [one.given for one in around.effects.moments(map(plain_code, texts), subject)]
        told = {n: t for e in events[:1] for n, t in e.items() if all(n in one for one in events)}
    return {**told, "self": subject, "player": PLAYER}
