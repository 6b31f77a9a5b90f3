"""The YAML parser's events, with its errors put into plain words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from wkrules.documents.display import quoted
from wkrules.documents.files import too_large
from wkrules.documents.limits import MAX_FILE_BYTES, MAX_NESTING
from wkrules.documents.places import Source
from wkrules.documents.problems import InvalidFile, Problem, refusal

NARROW_IT = "YAML needs the ASCII `: ` and `, ` where this has a full-width `：` or `，`"
QUOTE_IT = 'put the whole value in quotes: "..."'

_FORBIDDEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
# The two parsers disagree about tabs, and editors disagree with both about the other three.
# Hard and wide spaces come with pasted text, and look like the spaces that the layout needs.
_READ_AS_SPACE = re.compile(r"[\t\x85\u2028\u2029\xa0\u2007\u202f]|(?<=[-:,])\u3000")
_WIDE = re.compile("[：，]")
_WIDE_ANCHOR = re.compile(r"(&|\*(?![^\s,]*\*))[\w-]*[^\x00-\x7f]")
"""Not `*emphasis*`, which does want quotes."""
_LINE_UP = "line it up with the entries beside it, using spaces"


class PythonLoader(yaml.BaseLoader):
    """The parser for when libyaml is missing. Like libyaml, it takes `{name: Who?}` as text."""

    _in_plain = False

    def scan_plain(self) -> Any:
        self._in_plain = True
        try:
            return super().scan_plain()
        finally:
            self._in_plain = False

    def peek(self, index: int = 0) -> Any:
        character = super().peek(index)
        return "_" if self._in_plain and character == "?" else character


LOADER: Any = getattr(yaml, "CBaseLoader", PythonLoader)


def events(source: Source) -> Iterator[Any]:
    """The parser's events, lazily. Tabs count as spaces. Raises InvalidFile for bad syntax."""
    if len(source.text) > MAX_FILE_BYTES + source.allowance:
        raise too_large(source.name)
    if match := _FORBIDDEN.search(source.text):
        message = f"the control character U+{ord(match[0]):04X} is not allowed"
        raise refusal(source.place(*match.span()), message, "delete it")
    parser = LOADER(_READ_AS_SPACE.sub(" ", source.text))
    try:
        yield from iter(parser.get_event, None)
    except yaml.MarkedYAMLError as error:
        raise InvalidFile([_with_likely_cause(_explain(source, error))]) from None
    except (ValueError, OverflowError, yaml.YAMLError):
        # Without libyaml, an escape beyond the last character fails with no mark.
        index = parser.get_mark().index if hasattr(parser, "get_mark") else 0
        raise InvalidFile([_bad_escape(source, index)]) from None


def _with_likely_cause(problem: Problem) -> Problem:
    place = problem.place
    line = place.source.line(place.line) if place else ""
    if line.startswith("```"):
        return Problem(place, "this line is a Markdown fence, not YAML", "delete it, and its twin")
    if _WIDE.search(line):
        return replace(problem, hint=f"{NARROW_IT}; otherwise {problem.hint}")
    if re.search("[“”‘]", line):
        return replace(problem, hint=f"curly quotes do not quote in YAML; {problem.hint}")
    return problem


def _explain(source: Source, error: yaml.MarkedYAMLError) -> Problem:
    problem, context = error.problem or "", error.context or ""
    index = min(error.problem_mark.index if error.problem_mark else 0, len(source.text))
    start = error.context_mark.index if error.context_mark else index
    place, opening = source.place(index), source.place(start)
    found = source.text[index : index + 1]
    before = source.line(place.line)[: place.column - 1]

    if "nesting" in problem:  # libyaml looks far ahead, and so may meet its own limit first
        return Problem(place, f"this file is nested deeper than the limit of {MAX_NESTING} levels")
    if "escape" in problem or "hexdecimal" in problem:
        return _bad_escape(source, index)
    if "quoted scalar" in context:
        return Problem(opening, "this quote is never closed", "add the closing quote")
    if "simple key" in context:
        return Problem(opening, "expected `key: value` here", "put a colon and a space after a key")
    if "mapping values" in problem:
        if ": " in before:
            return Problem(place, "an unquoted value cannot hold `: `", QUOTE_IT)
        message = "this key is indented too far, or the line above lacks its colon"
        return Problem(place, message, f"{_LINE_UP}; if this is part of a value, quote the value")
    if "unexpected ':'" in problem:
        return Problem(place, "expected a space after this colon", f"add one, or {QUOTE_IT}")
    if "flow mapping" in context or "flow sequence" in context:
        bracket, closer = "{}" if "mapping" in context else "[]"
        if not found or place.line > opening.line:
            message = f"this `{bracket}` is not closed, or a comma is missing inside it"
            return Problem(opening, message, f"close it with `{closer}`")
        if found == ":":
            message = "a comma is missing before this key, or an unquoted value holds `: `"
            return Problem(place, message, f"add the comma, or {QUOTE_IT}")
        hint = f"if {quoted(found)} is part of a value, {QUOTE_IT}"
        return Problem(place, f"expected `,` or `{closer}` here", hint)
    if not found:
        last = source.place(max(len(source.text.rstrip()) - 1, 0))
        return Problem(last, "the file ends too soon", "close every `[` and `{`")
    if "block scalar" in context:
        return Problem(place, "text after `|` or `>` starts on the next line", f"or {QUOTE_IT}")
    if re.search("alias|anchor", context) and _WIDE_ANCHOR.match(source.text, start):
        message = "an anchor's name can hold only ASCII letters, digits, `-` and `_`"
        return Problem(opening, message, "rename it, both after `&` and after each `*`")
    if "cannot start any token" in problem or re.search("alias|anchor|tag|directive", context):
        first = quoted(source.text[start : start + 1])
        return Problem(opening, f"an unquoted value cannot start with {first}", QUOTE_IT)
    if "entries are not allowed" in problem:
        return Problem(place, "a list with `-` starts on a line of its own", f"or {QUOTE_IT}")
    if not before.strip():
        return Problem(place, "the indentation of this line does not fit those above", _LINE_UP)
    return Problem(place, f"unexpected {quoted(found)}", f"if it is part of a value, {QUOTE_IT}")


def _bad_escape(source: Source, index: int) -> Problem:
    place = source.place(max(source.text.rfind("\\", 0, index + 1), 0))
    hint = "inside double quotes write a backslash twice, or use single quotes"
    return Problem(place, "this backslash starts no known escape", hint)
