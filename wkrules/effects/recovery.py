"""Going on after a syntax error, so that it hides no other mistake.

What cannot be parsed is overwritten with `;`, which keeps every position, and the rest is parsed
again. A broken `if`, `for` or `on` loses only its first line, so that its body is still checked.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lark import Tree

from wkrules.documents import Text, fold
from wkrules.effects.errors import Mistake, SyntaxMistake
from wkrules.effects.limits import MAX_SYNTAX_ERRORS
from wkrules.effects.parser import Node, joined, parse

_NOT_CODE = re.compile(r"""#[^\n]*|"[^"\n]*"|'[^'\n]*'""")
_EDGE = re.compile(r"[;\n{}]|\Z")
_TRIGGER = re.compile(
    r"\s*((nearby|anywhere)\s+)?(once\s+)?on\s+[^\W\d][\w.]*(?=\s+[^\W\d])", re.IGNORECASE
)
_BRANCH = re.compile(r"\s*(if|for|else|elif|while|unless)\b", re.IGNORECASE)
_ELSE = re.compile(r"\s*(else|elif)\b[^;{}]*\{", re.IGNORECASE)
_BINDS = re.compile(r"\b(?:let|var|for|choose)\s+(\w+)|\b(\w+)\s+from\b", re.IGNORECASE)


class Recovered(NamedTuple):
    tree: Node
    """Of all that could be parsed."""
    mistakes: list[Mistake]
    lost: list[str]
    """The names that the rest may have bound."""


def recovered(text: Text, form: str) -> Recovered:
    """Parse `declarations` or `statements`. Raises Mistake only for a text past a limit."""
    try:
        return Recovered(parse(text, form), [], [])
    except SyntaxMistake as first:
        mistakes: dict[int, Mistake] = {first.offset: first}
    children, lost, tries = list[Node](), list[str](), MAX_SYNTAX_ERRORS
    for whole in _with_paired_braces(text, form):
        part = whole
        while tries:
            try:
                children += parse(text.retyped(part), form).children
                break
            except SyntaxMistake as mistake:
                at, tries = mistake.offset, tries - 1
                if part[at : at + 1] == whole[at : at + 1]:  # Or it follows from the last.
                    mistakes.setdefault(at, mistake)
                part = passed_over(part, at, form)
        for match in _BINDS.finditer(_code(whole)):
            if part[match.start() : match.end()] != match[0]:
                lost.append(fold(match[1] or match[2]))
    return Recovered(Tree(form, children), list(mistakes.values()), lost)


def passed_over(source: str, at: int, form: str) -> str:
    """The source without the statement that has a syntax error at this offset."""
    code = _code(source)
    strays = _stray_brackets(code)
    at = min([at, *strays])  # An open bracket swallows the line ends after it.
    layout = joined("".join("?" if index in strays else c for index, c in enumerate(code)))
    braces = _braces(code)
    start = _statement_start(layout, at)
    end = _next_edge(layout, at)
    if not layout[start:end].strip() and start - 1 in braces.values():  # A `grant` with no `to`.
        opening = next(opening for opening, close in braces.items() if close == start - 1)
        return _overwritten(source, _statement_start(layout, opening), end)
    if end in braces:
        around = [opening for opening, close in braces.items() if opening < start <= close]
        declares = form == "declarations"
        if around:
            declares = layout[: max(around)].rstrip().lower().endswith("grant")
        trigger = _TRIGGER.match(layout, start, end)
        if declares and trigger and trigger.end() <= at:
            rest = _overwritten(source, trigger.end(), end + 1)[trigger.end() + 1 :]
            return f"{source[: trigger.end()]}{{{rest}"
        if not declares and _BRANCH.match(layout, start):
            return _without_branches(source, layout, start, end, braces)
    while end in braces:
        end = _next_edge(layout, braces[end] + 1)
    return _overwritten(source, start, end if layout[start:end].strip() else end + 1)


def _without_branches(
    source: str, layout: str, start: int, opening: int, braces: dict[int, int]
) -> str:
    """The statements of an `if` and of each `else`, as if they stood in its place."""
    while True:
        close = braces[opening]
        source = _overwritten(_overwritten(source, start, opening + 1), close, close + 1)
        if not (more := _ELSE.match(layout, close + 1)):
            return source
        start, opening = close + 1, more.end() - 1


def _statement_start(layout: str, at: int) -> int:
    return max(layout.rfind(edge, 0, at) for edge in ";\n{}") + 1


def _next_edge(layout: str, at: int) -> int:
    found = _EDGE.search(layout, at)
    return found.start() if found else len(layout)


def _overwritten(source: str, start: int, end: int) -> str:
    gone = re.sub(r"\S", ";", source[start:end])
    return source[:start] + gone + source[end:]


def _code(source: str) -> str:
    """Without comments, and with no signs inside sentences."""
    return _NOT_CODE.sub(lambda found: (" " if found[0][0] == "#" else "?") * len(found[0]), source)


def _stray_brackets(code: str) -> set[int]:
    strays, opened = set[int](), list[int]()
    for match in re.finditer(r"[][(){}]", code):
        if match[0] in "([":
            opened.append(match.start())
        elif match[0] in "{}":
            strays.update(opened)
            opened.clear()
        elif opened:
            opened.pop()
        else:
            strays.add(match.start())
    return strays.union(opened)


def _braces(code: str) -> dict[int, int]:
    """Where each `{` is closed; at the end, if it never is."""
    closes, opened = dict[int, int](), list[int]()
    for match in re.finditer("[{}]", code):
        if match[0] == "{":
            opened.append(match.start())
        elif opened:
            closes[opened.pop()] = match.start()
    return closes | dict.fromkeys(opened, len(code))


def _with_paired_braces(text: str, form: str) -> Iterator[str]:
    """The text, in parts if a `}` is missing. Indentation tells which brace has no twin."""
    code = _code(text)
    surplus, indents, ends = code.count("}") - code.count("{"), list[int](), [0]
    for line in re.finditer(r"^( *)(\S.*)", code, re.MULTILINE):
        indent = len(line[1])
        if form == "declarations" and surplus < 0 and indents and indent <= indents[0]:
            if line[2][0] != "}" and not code[: line.start()].rstrip().endswith("{"):
                surplus += len(indents)
                indents.clear()
                ends.append(line.start())
        for brace in re.finditer("[{}]", line[2]):
            if brace[0] == "{":
                indents.append(indent)
            elif indents and not (surplus > 0 and brace.start() == 0 and indent > indents[-1]):
                indents.pop()
            else:
                at, surplus = line.start(2) + brace.start(), surplus - 1
                text = _overwritten(text, at, at + 1)
    for start, end in pairwise([*ends[:MAX_SYNTAX_ERRORS], len(text)]):
        part = ";" * (start - 1) + "\n" * bool(start) + text[start:end]
        missing = _code(part).count("{") - _code(part).count("}")
        yield part + "\n}" * missing
