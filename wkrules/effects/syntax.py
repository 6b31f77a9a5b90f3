"""An effect's syntax errors, in plain words."""

import re

from lark import UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from wkrules.documents import Text
from wkrules.effects.errors import SyntaxMistake

_TERMINALS = {
    "NUMBER": "a value",
    "NAME": "a name",
    "STRING": "a sentence in quotes",
    "RULE_ID": "a rule id such as my.rule",
    "ASSIGN": "`=`",
    "BOUND": "`at least`, `at most`",
    "LPAR": "`(`",
    "RPAR": "`)`",
    "RSQB": "`]`",
    "LBRACE": "`{`",
    "RBRACE": "`}`",
    "COMMA": "`,`",
    "_SEP": "a new line",
    **{
        f"_{word.upper()}": f"`{word}`"
        for word in ("as", "by", "from", "to", "in", "on", "forbid", "prefer", "then", "else")
    },
}
_HABITS = (
    (r"[0-9]\.[0-9]+", "there are only whole numbers; to halve, write `x / 2`"),
    (r"[/%]=", "there is no such operator; set the value with `=`, as in `income = hex.value / 2`"),
    (r"\w\.\.\w", "give the rectangle a name under the map's `regions`"),
    (r"\b[0-9]+\.\.[0-9]", "write `numbers(3, 5)`, or compare with `>=` and `<=`"),
    (r"\w\([^()]*\w+ *:", "name an argument with `=`, as in `strike(dice=3, firepower=2)`"),
    (r"\brank *= *[A-D]\+ *.?", "a rank is a number: 1 is A+, 2 is A, and so on to 8 for D"),
    (r"\bon +\w+ +[0-9]", "write a condition, as in `on turn_start if turn == 3`"),
    (
        r"\bchoose +([0-9]|up to|at most|exactly)[\w ]*|^ *(up to|[0-9]+ +(of|from))\b.*",
        "how many comes after the set, as in `enemies exactly 2` or `enemies at most 2`",
    ),
    (r"\bunless\b", "write `if not`"),
    (r"\bis\b", "compare with `==` or `!=`; for a trait, write `TRAIT in block.traits`"),
    (r"\bfor +[0-9]+ +\w", "write `for turns(3)`"),
    (r"\bforbid +[\w, ]+? +if\b", 'write `forbid ORDER as my.rule "the reason" if ...`'),
)
"""What authors bring from elsewhere, and what to write instead."""
FORMS = {
    "declarations": "`effects` holds lines such as `firepower += 1 if ...`, `forbid ...` and "
    "`on EVENT { ... }`",
    "statements": "`effect` holds calls such as `heal(self, 1)`, and `let`, `if` and `for`",
    "expression": "",
    "lone_offer": "",
    "moment": "a moment is an event, as in `battle_start` or `battle_start if hex == self.hex`",
}


def syntax_mistake(text: Text, source: str, form: str, error: UnexpectedInput) -> SyntaxMistake:
    offset = error.pos_in_stream or 0
    found, length = f"`{source[offset : offset + 1]}`", 1
    if isinstance(error, UnexpectedToken):
        found, length = f"`{error.token}`", len(error.token.rstrip())
        if error.token.type == "_SEP":
            found = "`;`" if error.token.startswith(";") else "the end of the line"
        if error.token.type == "$END":
            found, offset = "the end of the effect", len(source.rstrip())
    accepted = set(error.interactive_parser.accepts())  # type: ignore[no-untyped-call]
    if "EXACTLY" in accepted:  # The `at least` of a choice is seldom what was meant.
        accepted.discard("BOUND")
    if "NUMBER" in accepted:
        accepted &= {"NUMBER"}
    wanted = [words for terminal, words in _TERMINALS.items() if terminal in accepted]
    expected = " or ".join(wanted) or "the end of the effect"
    hint = "" if "NUMBER" in accepted else FORMS[form]
    if found == "`=`" and "COMPARE" in accepted:
        hint = "compare with `==`"
    elif found == "`(`" and "_LET" in accepted:
        hint = "a statement cannot start with `(`; name the value first, as in `let x = (...)`"
    elif isinstance(error, UnexpectedCharacters) and error.char in "\"'":
        hint = "close the quote on the same line"
    elif isinstance(error, UnexpectedCharacters) and error.char in "&|!":
        hint = "write `and`, `or` and `not`"
    line_start = source.rfind("\n", 0, offset) + 1
    for pattern, advice in _HABITS:
        for match in re.finditer(pattern, source[line_start:], re.IGNORECASE):
            if match.start() <= offset - line_start <= match.end():
                hint = advice
    folded = "\n" not in text.strip() and text.place_at(0).line < text.place_at(offset).line
    if folded and "_SEP" in accepted and FORMS[form]:
        hint = "YAML joins these lines into one; put `|` after the key to keep them apart"
    place = text.place_at(offset, offset + length)
    return SyntaxMistake(place, f"expected {expected}, but found {found}", hint, offset)
