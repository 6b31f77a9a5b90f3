"""Effect text to a Lark tree, with syntax errors in plain words."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Protocol

from lark import Lark, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from wkrules.documents import Text
from wkrules.effects.errors import Mistake
from wkrules.effects.limits import MAX_LENGTH, MAX_NESTING


class Node(Protocol):
    """A Lark tree. The grammar says which children are trees, tokens or absent."""

    data: str
    children: list[Any]

    @property
    def meta(self) -> Any: ...


_LAYOUT = re.compile(r"""#[^\n]*|"[^"\n]*"|'[^'\n]*'|[][()]|\n""")
_CARRIES_ON = re.compile(r"\s*(else|and|or|to)\b(?!\s*[-+*]?=|\.)", re.IGNORECASE)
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
    (r"\bon +\w+ +[0-9]", "write a condition, as in `on turn_start if turn == 3`"),
    (r"\bunless\b", "write `if not`"),
    (r"\bis\b", "compare with `==` or `!=`"),
    (r"\bfor +[0-9]+ +\w", "a duration is one word; to count turns, keep a variable"),
    (r"\bforbid +[\w, ]+? +if\b", 'write `forbid ORDER as my.rule "the reason" if ...`'),
)
"""What authors bring from elsewhere, and what to write instead."""
_FORMS = {
    "declarations": "`effects` holds lines such as `firepower += 1 if ...`, `forbid ...` and "
    "`on EVENT { ... }`",
    "statements": "`effect` holds calls such as `heal(self, 1)`, and `let`, `if` and `for`",
    "expression": "",
}


@cache
def _lark() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    # Its tables take longer to make than a game to play. They are kept where bytecode is, since
    # Lark's own choice is a folder that other users can write to. It is harmless if that fails.
    kept = Path(__file__).with_name("__pycache__") / "grammar.tables"
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
    return Lark(
        grammar, parser="lalr", start=list(_FORMS), propagate_positions=True, cache=str(kept)
    )


def parse(text: Text, form: str, start: int = 0, end: int | None = None) -> Node:
    """Parse `text[start:end]` as one of the grammar's three forms; positions count from 0."""
    if len(text) > MAX_LENGTH:
        raise Mistake(text.place, f"this effect is past the limit of {MAX_LENGTH:,} characters")
    source = " " * start + _joined(text[start:end])
    try:
        tree = _tree(source, form)
    except UnexpectedInput as error:
        raise _syntax_mistake(text, source, form, error) from None
    if _depth(tree) > MAX_NESTING:
        raise Mistake(
            text.place,
            f"this effect nests past the limit of {MAX_NESTING} levels",
            "name its parts with `let`",
        )
    return tree


@lru_cache(maxsize=2048)
def _tree(source: str, form: str) -> Node:
    return _lark().parse(source, start=form)


def _joined(text: str) -> str:
    """Blank the comments, and the line ends that do not end a statement. Offsets are kept."""
    depth = 0

    def blank(match: re.Match[str]) -> str:
        nonlocal depth
        found = match.group()
        depth += (found in "([") - (found in ")]")
        if found[0] == "#" or (found == "\n" and depth > 0):
            return " " * len(found)
        return found

    joined, gap, indent, before = "", "", 0, ""
    for number, line in enumerate(_LAYOUT.sub(blank, text).split("\n")):
        gap += "\n" if number else ""
        if not line.strip():
            gap += line
            continue
        depth_here = len(line) - len(line.lstrip())
        hangs = depth_here > indent and not before.endswith(("{", "}", ";"))
        if before and (hangs or _CARRIES_ON.match(line)):
            gap = " " * len(gap)
        else:
            indent = depth_here
        joined, gap, before = joined + gap + line, "", line.rstrip()
    return joined + gap


def _depth(tree: Node) -> int:
    level: list[Node] = [tree]
    depth = 0
    while level:
        level = [child for node in level for child in node.children if isinstance(child, Tree)]
        depth += 1
    return depth


def _syntax_mistake(text: Text, source: str, form: str, error: UnexpectedInput) -> Mistake:
    offset = error.pos_in_stream or 0
    found = f"`{source[offset : offset + 1]}`"
    if isinstance(error, UnexpectedToken):
        found = "the end of the line" if error.token.type == "_SEP" else f"`{error.token}`"
        if error.token.type == "$END":
            found, offset = "the end of the effect", len(source.rstrip())
    accepted = set(error.interactive_parser.accepts())  # type: ignore[no-untyped-call]
    if "NUMBER" in accepted:
        accepted &= {"NUMBER"}
    wanted = [words for terminal, words in _TERMINALS.items() if terminal in accepted]
    expected = " or ".join(wanted) or "the end of the effect"
    hint = "" if "NUMBER" in accepted else _FORMS[form]
    if found == "`=`" and "COMPARE" in accepted:
        hint = "compare with `==`"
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
    if folded and "_SEP" in accepted and form != "expression":
        hint = "YAML joins these lines into one; put `|` after the key to keep them apart"
    return Mistake(text.place_at(offset), f"expected {expected}, but found {found}", hint)
