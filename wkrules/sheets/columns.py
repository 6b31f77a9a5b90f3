"""The kinds of row that a sheet may have, and its columns."""

import re
from dataclasses import dataclass
from typing import Literal

from wkrules.documents import fold

SECTIONS = {
    "unit": "units",
    "artifact": "artifacts",
    "spell": "spells",
    "trait": "traits",
    "army": "armies",
    "set": "sets",
}
"""The kinds of entry that have rows, and their sections of a pack."""

PIECES = ("unit", "artifact")
ARTIFACT_KINDS = ("weapon", "item", "treasure")
KINDS = {
    **{kind: kind for kind in (*SECTIONS, "pack")},
    **dict.fromkeys(ARTIFACT_KINDS, "artifact"),
    **{"block": "unit", "creature": "unit", "ritual": "spell", "ability": "trait"},
}
"""What each word of the Kind column makes a row."""

SHEET_KINDS = {
    "artifacts": "artifact",
    "spells": "spell",
    "rituals": "spell",
    "abilities": "trait",
    "traits": "trait",
    "armies": "army",
}
"""The kind of a row that does not say, by its sheet's title. On any other sheet it is a unit."""

HELP, PATTERNS, READY, LISTS = HELP_SHEETS = ("Help", "Patterns", "Ready made", "Lists")
"""The sheets of a written workbook that are there to be read, and are not part of its pack."""

_ALL = (*SECTIONS, "pack")
_HOLDERS = (*PIECES, "trait")


@dataclass(frozen=True)
class Column:
    title: str
    form: Literal["text", "word", "number", "list", "figures", "lines", "yaml"]
    kinds: tuple[str, ...]
    """The rows that may fill it."""
    help: str
    aliases: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return self.title.lower()

    def key(self, kind: str) -> str:
        """What a pack calls it."""
        if self.id == "effect" and kind != "spell":
            return "effects"
        if self.id == "traits" and kind == "trait":
            return "includes"
        return "extends" if self.id == "pattern" else self.id


# fmt: off
_COLUMNS = (
    Column("Army", "word", PIECES, "The army whose pool it joins.", ("faction",)),
    Column("Name", "text", _ALL, "The name that players read.",
           ("block", "unit", "block name", "unit name")),
    Column("Combat", "word", PIECES,
           "Such as B2 or A+1. A fires first and D last, and a die hits on the number or less.",
           ("rating", "combat rating")),
    Column("Steps", "number", PIECES, "Its full strength: 1 to 4.", ("strength", "max steps")),
    Column("Move", "number", ("unit",), "The hexes that it moves.", ("movement",)),
    Column("Cost", "number", PIECES,
           "Gold for each step. A guess will do: `wkrules price` suggests a better one.",
           ("gold",)),
    Column("Traits", "list", _HOLDERS,
           "Pick one, or type several with commas. Type your own from the Abilities sheet too.",
           ("trait", "abilities", "ability", "includes")),
    Column("Spells", "list", PIECES,
           "Pick one, or type several with commas. Type your own from the Spells sheet too.",
           ("spell", "rituals")),
    Column("Count", "number", PIECES, "How many of it the army gets. Empty means 1.",
           ("quantity", "qty", "copies")),
    Column("Kind", "word", _ALL, "What the row is."),
    Column("Lost", "word", ("artifact",), "What becomes of it when its carrier falls."),
    Column("Pattern", "word", tuple(SECTIONS),
           "What it starts from. The Patterns and Ready made sheets say what each does.",
           ("extends", "like")),
    Column("Figures", "figures", (*_HOLDERS, "spell"),
           "Pick the pattern's figures from the list, and then change the ones that you want to."),
    Column("Level", "number", ("spell",), "The steps that it costs to cast: 0 to 4."),
    Column("Phase", "list", ("spell",), "When it is cast. Empty means as the pattern is."),
    Column("Text", "text", _ALL, "Words for its card. You may leave it empty.", ("description",)),
    Column("Id", "word", _ALL, "One word for orders and scenarios. Empty means from its name."),
    Column("Colour", "word", ("unit", "army"), "As in #2e8b45.", ("color",)),
    Column("Set", "word", PIECES, "The set that it is in, if there are several."),
    Column("Replaces", "word", ("unit", "army"),
           "The shipped army whose place an army takes, or the blocks that a block stands in for.",
           ("stands in for",)),
    Column("Published", "list", PIECES, "Which of its figures are from the published game."),
    Column("When", "text", ("spell",), "A condition, in the effect language."),
    Column("Choose", "lines", ("spell",), "What the caster picks, as in `foe: enemies`."),
    Column("Effect", "text", (*_HOLDERS, "spell"), "What it does, in the effect language.",
           ("effects",)),
    Column("Requires", "list", ("pack",), "Other packs that it builds on, by id or path."),
    Column("More", "yaml", _ALL, "Any other keys of a pack, as YAML."),
    Column("Notes", "text", _ALL, "For you alone. It is not read.",
           ("note", "comment", "comments")),
)
# fmt: on
COLUMNS = {column.id: column for column in _COLUMNS}


def squashed(name: str) -> str:
    """The key under which `Black Fire`, `black_fire` and `BLACK-FIRE` are one."""
    return re.sub(r"[\s_'’]+", "", fold(name))


_BY_HEADING = {
    squashed(word): column for column in _COLUMNS for word in (column.title, *column.aliases)
}


def column_called(heading: str) -> Column | None:
    """It may have a remark in brackets, and a list may go on in `Trait 2` and `Trait 3`."""
    word = squashed(heading).partition("(")[0].strip(":*.#")
    numbered = _BY_HEADING.get(word.rstrip("0123456789"))
    return numbered if numbered and numbered.form == "list" else _BY_HEADING.get(word)
