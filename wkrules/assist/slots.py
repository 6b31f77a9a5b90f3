"""What belongs at each place of a file, where the schemas say only that it is text."""

import re
from typing import NamedTuple

from wkrules.assist.outline import Route
from wkrules.content.kinds import SECTIONS

FORMS = ("declarations", "statements", "expression", "lone_offer", "moment")
"""The slots that hold effects, by the grammar's names."""

_SECTION = f"({'|'.join(SECTIONS)})"
_ABILITY = "((spells|cards)/*|*/*/actions/*)"
_LIST = "(/add|/remove)?"
_ORDERS = "(setup|script/(setup|start|move|build|end|combat|phases/(orders|at_end|battles)))"
_ORDERS += "(/regroup|/round[ _]?[0-9]+)?"
_EXPECT = "(script|setup)(/*)+?/expect|setup/expect|script/expect|next/if"
_BLOCK = "(players/*/blocks|survivors)/*"
_ARTIFACT = "(players/*/)?artifacts/*"
_PIECES = "unit, artifact"

# A route without its list indices. `*` is any key, and `:` the key that is being typed. What it
# holds is a kind of entry, a form of effect, or else one of the lists in `names.py`.
_SLOTS = {
    f"{_SECTION}/*/effects{_LIST}": "declarations",
    f"({_ABILITY}|functions/*)/effect": "statements",
    f"{_ABILITY}/when|phases/*/(when|until|times)|functions/*/value": "expression",
    f"objectives/*/(win|lose)|cards/*/lasts|carry/if|{_EXPECT}": "expression",
    f"{_ABILITY}/choose/*(/from)?": "lone_offer",
    "*/*/actions/*/moments": "moment",
    f"{_ORDERS}(/refuse)?": "order",
    f"{_ORDERS}/because": "rule",
    "packs|pack/requires": "pack",
    "extends|scenario": "scenario",
    "next(/to)?": "chapter",
    "rules/:": "option",
    f"rules/*|options/*/default|variables/*/start|{_SECTION}/*/figures/*": "setting",
    f"{_SECTION}/*/(figures/:|needs_one_of)|{_ABILITY}/choose/*/if": "figure",
    "(variables/*|*/*/figures/*)/type|*/*/parameters/*(/type)?|functions/*/returns": "type",
    f"{_SECTION}/*/extends": "base",
    f"(units|artifacts|traits)/*/(traits|includes){_LIST}": "trait",
    f"(units|artifacts)/*/spells{_LIST}": "spell",
    f"terrain/*/counts_as{_LIST}": "terrain",
    f"({_ABILITY}/phase|phases/*/(sequence|before|after)){_LIST}|script/phases/phase": "phase",
    "armies/*/(blocks/:|stand_ins/*)|players/*/pool/:": _PIECES,
    "(sets|boosters)/*/blocks/*/:|boosters/*/shared/*/blocks/:": _PIECES,
    "(sets|boosters)/*/blocks/:|armies/*/replaces|players/*/army|other_armies/*": "army",
    f"decks/*/cards/:|players/*/hand|{_ORDERS}/(stack|hand)/*": "card",
    f"({_EXPECT})/*/(hand|table)": "card",
    f"{_ORDERS}/stack/:|carry/decks": "deck",
    "carry/variables": "variable",
    "(map|tiles/*)/grid": "symbol",
    "(map|tiles/*)/(cities|hexsides|sites)/:": "hex",
    "(map|tiles/*)/hexsides/*": "hexside",
    "(map|tiles/*)/sites/*": "site",
    "map/tiles(/tile)?": "tile, none",
    f"{_BLOCK}/unit|({_EXPECT})/*/unit": "unit",
    f"{_ARTIFACT}/artifact": "artifact",
    f"{_ARTIFACT}/at|script/(combat|phases/battles)/at|({_EXPECT})/*/at": "hex",
    f"{_BLOCK}/(at|enter|deploy)|players/*/ground|map/regions/*": "hex, region",
    f"{_ARTIFACT}/carrier|({_EXPECT})/*/carrier": "block",
    "map/(cities/*|tiles)/home|script(/phases)?/(first|player|initiative/:)": "player",
    f"(other_armies|survivors|{_ORDERS}/hand)/:|carry/survivors": "player",
    f"({_EXPECT})/(order|*/owner|*/control)": "player",
    f"players/*/team|objectives/*/for{_LIST}|({_EXPECT})/winner": "player, team",
    f"({_EXPECT})/:": "block, carried, player, team, hex, outcome",
    f"({_EXPECT})/*": "fate",
}
_PATTERNS = [
    (re.compile(route.replace("*", "[^/:]+")), tuple(holds.split(", ")))
    for route, holds in _SLOTS.items()
]
_ENTRY_NAMED = re.compile(f"(?:patch/{_SECTION}/:|remove/{_SECTION})")


class Slot(NamedTuple):
    holds: tuple[str, ...]
    """Empty for free text, and for what the schema says all about."""
    keys: tuple[str, ...]
    """As they would be in a pack or scenario with no `content`, `patch` or `chapters`."""
    chapter: str | None = None


def slot_at(route: Route, *, is_key: bool = False) -> Slot:
    keys, chapter = tuple(step for step in route if isinstance(step, str)), None
    if keys[:1] == ("chapters",) and len(keys) > 1:
        chapter, keys = keys[1], keys[2:]
    keys = keys[keys[:1] == ("content",) :]
    if named := _ENTRY_NAMED.fullmatch(_written(keys, is_key)):
        return Slot((SECTIONS[named[1] or named[2]],), keys)
    keys = keys[keys[:1] == ("patch",) :]
    written = _written(keys, is_key)
    holds = next((holds for pattern, holds in _PATTERNS if pattern.fullmatch(written)), ())
    return Slot(holds, keys, chapter)


def _written(keys: tuple[str, ...], is_key: bool) -> str:
    return "/".join([*(re.sub("[/:]", "_", key) for key in keys), *[":"] * is_key])
