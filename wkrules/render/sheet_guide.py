"""What a written workbook offers to whoever fills it in: drop-down lists, and sheets to read."""

from collections.abc import Iterator

from wkrules.content import Ruleset
from wkrules.content.model import FULL_STRENGTH, Content, Figure, Pattern, Piece, Rating
from wkrules.effects import FLAG, NUMBER
from wkrules.render.library import open_library
from wkrules.render.patterns import pattern_card
from wkrules.sheets.columns import HELP, PATTERNS, READY
from wkrules.sheets.writing import Guide, Rows

_HELP = (
    ("To", "Do this"),
    (
        "Add a block",
        "On the Blocks sheet, fill in a row. A cell says what belongs in it when you select it, "
        "and most have a list. For example: Army Elves, Name Thorn Stalker, Combat A2, "
        "Steps 3, Move 3, Cost 3, Traits Woodfolk, Count 2.",
    ),
    (
        "Use a ready-made block",
        f"Give only its Army and its Name. The {READY} sheet lists them, and says what every "
        "ready-made trait and spell does. You may also give it another Cost.",
    ),
    (
        "Add a spell",
        "On the Spells sheet, give it a Name and pick a Pattern. Then pick its Figures, and change "
        "the numbers. For example: Name Leeches, Pattern volley, Figures dice 5, firepower 2, "
        "Level 2. Type its name under Spells in a block's row, and give that block the trait "
        f"Wizard or Cleric. The {PATTERNS} sheet says what each pattern and figure does.",
    ),
    (
        "Add an ability",
        "Likewise, on the Abilities sheet. For example: Name Ambusher, Pattern bonus, Figures "
        "firepower 1, terrain forest or swamp. Type its name under Traits in the row of a block.",
    ),
    (
        "Add an artifact",
        "On the Artifacts sheet, fill in a row. A weapon needs Combat, and an item needs Spells or "
        "Traits. For a treasure that carries gold, pick a ready-made one under Pattern.",
    ),
    (
        "Add an army",
        "On the About sheet, add a row whose Kind is army, and type its name under Army in its "
        "blocks' rows. Under Replaces, you may pick a ready-made army whose place it takes.",
    ),
    ("Keep notes", "Add a column called Notes. It is not read."),
    ("Check it", "Save this file, and run: wkrules check {file}"),
    ("Price it", "wkrules price --pack {file}"),
    ("Play with it", "wkrules serve custom-game --pack {file}"),
    ("Print labels and cards", "wkrules print {file} -o kit.html"),
    ("Share it", "wkrules bundle {file} -o set.zip"),
)


def guide(file: str) -> Guide:
    """`file` is the workbook's name, as it is typed in a shell."""
    rules = open_library().rules
    ratings = (Rating.of_rank(rank, power) for rank in range(1, 9) for power in range(1, 7))
    choices: dict[str, list[str | int]] = {
        "army": [army.name for army in rules.armies.values()],
        "combat": [*map(str, sorted(ratings, key=lambda one: (one.plus, one)))],
        "steps": [*range(1, FULL_STRENGTH + 1)],
        "level": [*range(FULL_STRENGTH + 1)],
        "move": [*range(6)],
        "cost": [*range(1, 9)],
        "traits": [*sorted({trait.name for trait in rules.traits.values()})],
        "spells": [*sorted({spell.name for spell in rules.spells.values()})],
        "lost": ["destroyed", "captured"],
        "phase": ["combat", "move", "move, combat"],
        "Artifacts pattern": [artifact.name for artifact in rules.artifacts.values()],
        "Spells pattern": [_key(one) for one in rules.patterns if one.kind == "spell"],
        "Abilities pattern": [_key(one) for one in rules.patterns if one.kind == "trait"],
    }
    choices["About replaces"] = choices["army"]
    return Guide(
        choices,
        [(one.kind, _key(one), way) for one in rules.patterns for way in _ways(one) if way],
        {
            HELP: [(to, how.replace("{file}", file)) for to, how in _HELP],
            PATTERNS: _patterns_page(rules),
            READY: _ready_page(rules),
        },
    )


def _key(pattern: Pattern) -> str:
    return pattern.id.partition(".")[2]


def _ways(pattern: Pattern) -> Iterator[str]:
    """The figures that it has anyway, and then those with each of the others."""
    usual = [
        one
        for one in pattern.figures
        if one.name in pattern.example
        or (one.default and (one.type == NUMBER or one.name in pattern.needs_one_of))
    ]
    words = [_example(one, is_usual=True) for one in usual]
    yield ", ".join(words)
    for figure in (figure for figure in pattern.figures if figure not in usual):
        yield ", ".join([*words, _example(figure, is_usual=False)])


def _example(figure: Figure, *, is_usual: bool) -> str:
    """`UNIT` stands for a unit, and so on."""
    type_ = figure.type.item or figure.type
    if type_ == NUMBER:
        return f"{figure.name} {figure.default or 1}"
    if type_ == FLAG:
        return f"{figure.name} {'no' if figure.default and not is_usual else 'yes'}"
    others = (word for word in type_.words if word != str(figure.default))
    return f"{figure.name} {next(others, type_.name.upper())}"


def _patterns_page(rules: Ruleset) -> Rows:
    rows = [("Pattern", "Makes", "Figure", "Takes", "If not given", "What it does")]
    for pattern in rules.patterns:
        makes = "a spell" if pattern.kind == "spell" else "an ability"
        usual = f" With {way}: " if (way := next(_ways(pattern))) else " "
        rows.append((_key(pattern), makes, "", "", "", f"{pattern.summary}{usual}{pattern.text}"))
        for one in pattern_card(pattern)["figures"]:
            default = {None: "needed", "true": "yes", "false": "no", "[]": "none"}
            shown = default.get(one["default"], one["default"])
            rows.append(
                (
                    "",
                    "",
                    one["name"],
                    one["takes"].replace("true or false", "yes or no"),
                    shown,
                    one["text"],
                )
            )
    return rows


def _ready_page(rules: Ruleset) -> Rows:
    def row(kind: str, entry: Content, facts: str = "") -> tuple[str, str, str, str]:
        return kind, entry.name, facts, " ".join(entry.text.split())

    def facts(piece: Piece) -> str:
        rating, move = getattr(piece, "rating", None), getattr(piece, "move", None)
        parts = [str(rating or ""), f"steps {piece.steps}", "" if move is None else f"move {move}"]
        traits = [rules.traits[trait].name for trait in piece.traits]
        return ", ".join(filter(None, [*parts, f"cost {piece.cost}", *traits]))

    return [
        ("What", "Called", "In short", "What it does"),
        *(row("trait", one) for one in rules.traits.values()),
        *(row("spell", one, f"level {one.level}, {one.phase}") for one in rules.spells.values()),
        *(row("block", one, facts(one)) for one in rules.units.values()),
        *(row(one.kind, one, facts(one)) for one in rules.artifacts.values()),
    ]
