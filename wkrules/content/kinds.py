"""The kinds of content, and the language's types for the things of the game."""

from wkrules.effects import Type

BLOCK = Type("block")
HEX = Type("hex")
PLAYER = Type("player")
ARTIFACT = Type("artifact")
ARTIFACT_KIND = Type("artifact kind")
UNIT = Type("unit")
TRAIT = Type("trait")
TERRAIN = Type("terrain", compound=True)
HEXSIDE = Type("hexside", compound=True)
SITE = Type("site")
SPELL = Type("spell")
ARMY = Type("army")
ACTION = Type("action")
CARD = Type("card", compound=True, has_copies=True)
DECK = Type("deck")
SUIT = Type("suit")
PHASE = Type(
    "phase", words=("setup", "initiative", "start", "move", "combat", "regroup", "build", "end")
)
"""The phases that packs add are values of this type too."""

SECTIONS = {
    "options": "option",
    "cycles": "cycle",
    "phases": "phase",
    "variables": "variable",
    "functions": "function",
    "events": "event",
    "terrain": "terrain",
    "hexsides": "hexside",
    "sites": "site",
    "traits": "trait",
    "spells": "spell",
    "units": "unit",
    "artifacts": "artifact",
    "cards": "card",
    "decks": "deck",
    "armies": "army",
    "sets": "set",
    "boosters": "booster",
    "tiles": "tile",
    "special_rules": "special rule",
    "objectives": "objective",
}
"""Each section of a pack, and the kind of entry that it holds."""

PIECES = ("unit", "artifact")
"""What a pool holds. The two share their ids, since `recruit` takes either."""

CONSTANT_TYPES = {
    "terrain": TERRAIN,
    "hexside": HEXSIDE,
    "site": SITE,
    "trait": TRAIT,
    "spell": SPELL,
    "unit": UNIT,
    "artifact": ARTIFACT_KIND,
    "army": ARMY,
    "card": CARD,
    "deck": DECK,
}
"""The kinds whose ids are values in effects."""
