"""Effect text to a Lark tree."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Protocol

from lark import Lark, Tree, UnexpectedInput

from wkrules.documents import Text
from wkrules.effects.errors import Mistake
from wkrules.effects.limits import MAX_LENGTH, MAX_NESTING
from wkrules.effects.syntax import FORMS, syntax_mistake


class Node(Protocol):
    """A Lark tree. The grammar says which children are trees, tokens or absent."""

    data: str
    children: list[Any]

    @property
    def meta(self) -> Any: ...


_LAYOUT = re.compile(r"""#[^\n]*|"[^"\n]*"|'[^'\n]*'|[][()]|\n""")
_CARRIES_ON = re.compile(r"\s*(else|and|or|to)\b(?!\s*[-+*]?=|\.)", re.IGNORECASE)


@cache
def grammar() -> Lark:
    rules = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    # Its tables take longer to make than a game to play. They are kept where bytecode is, since
    # Lark's own choice is a folder that other users can write to. It is harmless if that fails.
    kept = Path(__file__).with_name("__pycache__") / "grammar.tables"
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
    return Lark(rules, parser="lalr", start=list(FORMS), propagate_positions=True, cache=str(kept))


def parse(text: Text, form: str, start: int = 0, end: int | None = None) -> Node:
    """Parse `text[start:end]` as one of the grammar's forms; positions count from 0."""
    if len(text) > MAX_LENGTH:
        raise Mistake(text.place, f"this effect is past the limit of {MAX_LENGTH:,} characters")
    try:
        tree, depth = _tree(text[start:end], start, form)
    except UnexpectedInput as error:
        raise syntax_mistake(text, _source(text[start:end], start), form, error) from None
    if depth > MAX_NESTING:
        raise Mistake(
            text.place,
            f"this effect nests past the limit of {MAX_NESTING} levels",
            "name its parts with `let`",
        )
    return tree


@lru_cache(maxsize=2048)
def _tree(text: str, start: int, form: str) -> tuple[Node, int]:
    """With its depth."""
    tree = grammar().parse(_source(text, start), start=form)
    return tree, _depth(tree)


def _source(text: str, start: int) -> str:
    return " " * start + joined(text)


def joined(text: str) -> str:
    """Blank the comments, and the line ends that do not end a statement. Offsets are kept."""
    depth = 0

    def blank(match: re.Match[str]) -> str:
        nonlocal depth
        found = match.group()
        depth += (found in "([") - (found in ")]")
        if found[0] == "#" or (found == "\n" and depth > 0):
            return " " * len(found)
        return found

    done, gap, indent, before = "", "", 0, ""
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
        done, gap, before = done + gap + line, "", line.rstrip()
    return done + gap


def _depth(tree: Node) -> int:
    level: list[Node] = [tree]
    depth = 0
    while level:
        level = [child for node in level for child in node.children if isinstance(child, Tree)]
        depth += 1
    return depth
