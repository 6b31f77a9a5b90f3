"""What holds at a cursor inside an effect: the names in scope, the open call, what may come next.

The text before the cursor is fed to the language's own parser. What is then on its stack is
exactly what has begun and not ended, and the checker gives the types of the finished parts.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import Any

from lark import Token, Tree, UnexpectedInput

from wkrules.documents import InvalidFile, Place, fold
from wkrules.effects import ANY, Function, Hook, Parameter, Type, set_of
from wkrules.effects.errors import Mistake
from wkrules.effects.expressions import infer, known_word
from wkrules.effects.limits import MAX_SYNTAX_ERRORS
from wkrules.effects.offers import compile_choice
from wkrules.effects.parser import grammar, joined, parse
from wkrules.effects.recovery import passed_over
from wkrules.effects.scope import Scope, answer_name

FAULTS = (Mistake, InvalidFile, RecursionError)
"""What checking a part of a half-typed effect may raise."""

_PROSE = re.compile(r"""#[^\n]*|"[^"\n]*"?|'[^'\n]*'?""")
_PACK_EVENT = re.compile(r"(?:^|(?<=\bon ))\s*\w+\.$", re.IGNORECASE)
_AHEAD = re.compile(r"\bfor\s+(\w+)\s+in\b|\bwhere\b|[][(){}]", re.IGNORECASE)


@dataclass
class Call:
    function: Function | None
    arguments: list[Any]
    """Those that are finished."""
    keyword: str = ""

    @property
    def parameter(self) -> Parameter | None:
        parameters = self.function.parameters if self.function else ()
        if self.keyword:
            return next((one for one in parameters if one.name == self.keyword), None)
        return next(iter(parameters[len(self.arguments) :]), None)


def function_called(scope: Scope, name: str) -> Function | None:
    with suppress(*FAULTS):
        if event := scope.glossary.event(name, scope.text.place):
            return event.announce
        if one := scope.glossary.function(name, scope.text.place):
            return Function(one.name, one.parameters, one.returns or ANY, "", str, False)
    return scope.vocabulary.functions.get(name)


class EffectSoFar:
    """`scope.text` is the effect as far as the cursor, and the word there begins at `start`."""

    def __init__(
        self, scope: Scope, form: str, start: int, after: str, wanted: Type | None
    ) -> None:
        self.scope, self.form = scope, form
        self.homes: dict[str, Place] = {}
        """Where the effect binds each name of its own."""
        self.wanted = wanted
        self.calls: list[Call] = []
        self.stack: list[Any] = []
        self.accepts: set[str] = set()
        """The terminals that may come next. None may, in a comment or a sentence."""
        self._after = after
        self._word = scope.text[start:] or "x"
        """It decides whether the cursor's line carries on the one above."""
        self._choices: dict[str, Type] = {}
        source = scope.text[:start]
        last = [*_PROSE.finditer(scope.text)][-1:]
        if not (last and last[0].end() == len(scope.text) and _is_open(last[0][0])):
            self._read(_PACK_EVENT.sub("", source) if self._names_event(source) else source, form)
        elif last[0][0][0] != "#" and (brace := last[0][0].rfind("{")) > last[0][0].rfind("}"):
            self._read(source[: last[0].start()], form)
            inside = last[0].start() + brace + 1
            self.wanted, self.calls, self.form = None, [], "expression"
            self._read(" " * inside + scope.text[inside:start], "expression")

    def _names_event(self, source: str) -> bool:
        return self.form == "moment" or bool(re.search(r"\bon +\w+\.$", source, re.IGNORECASE))

    def _read(self, source: str, form: str) -> None:
        for _ in range(MAX_SYNTAX_ERRORS):
            layout = joined(source + self._word)[: len(source)]
            parser = grammar().parse_interactive(layout, start=form)
            try:
                parser.exhaust_lexer()
            except UnexpectedInput as error:
                at = error.pos_in_stream or 0
                mended = passed_over(source, at, form)
                if mended[at:].strip(" ;") or re.search("[;\n{}]", source[at:]):
                    source = mended
                else:  # It is in the cursor's own statement, of which the rest is worth keeping.
                    length = len(getattr(error, "token", " "))
                    source = source[:at] + " " * length + source[at + length :]
            else:
                self.accepts = set(parser.accepts())  # type: ignore[no-untyped-call]
                self.stack = list(parser.parser_state.value_stack)
                for at in range(len(self.stack)):
                    self._take(at)
                return

    def kind(self, at: int) -> str:
        """The terminal at a place of the stack; `tree` for a finished part."""
        if not 0 <= at < len(self.stack):
            return ""
        return self.stack[at].type if isinstance(self.stack[at], Token) else "tree"

    def type_of(self, node: Any, wanted: Type | None = None) -> Type:
        with suppress(*FAULTS, KeyError):  # A KeyError, if it is no expression.
            return infer(replace(self.scope, acts=True), node, wanted).type
        return ANY

    def _bind(self, word: Token, type_: Type) -> None:
        self.scope = self.scope.binding(fold(word), type_)
        self.homes[fold(word)] = self.scope.place(word)

    def _hook(self, word: Token, table: str) -> Hook | None:
        with suppress(*FAULTS):
            hook = known_word(self.scope, word, table, "")
            given = {**self.scope.given, **hook.given}
            inner = replace(self.scope, given=given, acts=False, immediate=hook.immediate)
            self.scope = inner.binding_all(hook.own)
            return hook
        return None

    def _take(self, at: int) -> None:
        stack, kind, vocabulary = self.stack, self.kind(at), self.scope.vocabulary
        before, earlier = self.kind(at - 1), self.kind(at - 2)
        if kind == "tree":
            for node in _spread([stack[at]]):
                self._finished(node)
        elif kind in ("NAME", "PACK_EVENT") and (before == "_ON" or self._begins_moment(at)):
            self._hook(stack[at], "events")
        elif kind in ("ASSIGN", "BOUND") and before == "NAME" and earlier != "_LET":
            if self.calls:
                self.calls[-1].keyword = fold(stack[at - 1])
                self._begin_argument()
            elif hook := self._hook(stack[at - 1], "questions"):
                self.wanted = hook.type
        elif kind in ("ASSIGN", "COMPARE", "PLUS", "MINUS") and before == "tree":
            self.wanted = self.type_of(stack[at - 1], self.wanted)
        elif kind == "_IN" and earlier != "_FOR":
            self.wanted = set_of(self.type_of(stack[at - 1 - (before == "_NOT")]))
        elif kind in ("_WHERE", "LBRACE") and [*map(self.kind, (at - 4, at - 2))] == [
            "_FOR",
            "_IN",
        ]:
            self._bind(stack[at - 3], self._item(stack[at - 1]))
        elif kind == "_WHERE":
            self.scope, self.wanted = self.scope.binding("it", self._item(stack[at - 1])), None
        elif kind == "LBRACE":
            self._open_body(at)
        elif kind == "LPAR":
            self._open_bracket(at)
        elif kind == "RPAR":
            del self.calls[-1:]
        elif kind == "LSQB" and self.kind(at + 2) != "_FOR":
            self._look_ahead()
        elif kind == "_CHOOSE" and re.match(r"[^{]*\bby\b", re.sub('"[^"]*"', "", self._after)):
            given = {"player": vocabulary.chooser, **self.scope.given}  # It may be sealed.
            self.scope = replace(self.scope, given=given)
        elif kind in ("_GRANT", "_TO"):
            self.wanted = vocabulary.holder if kind == "_TO" else vocabulary.grantable
        elif kind == "_FOR" and earlier == "_TO":
            self.wanted = vocabulary.duration
        elif kind in ("AND", "OR", "_SEP") or (kind == "_IF" and before == "tree"):
            self.wanted = None

    def _begins_moment(self, at: int) -> bool:
        return self.form == "moment" and self.kind(at - 1) in ("", "_SEP")

    def _item(self, node: Any) -> Type:
        type_ = self.type_of(node)
        return type_.item or type_

    def _finished(self, node: Any) -> None:
        if node.data == "let":
            self._bind(node.children[0], self.type_of(node.children[2]))
        elif node.data == "names":
            self._hook(node.children[0], "orders")
        elif node.data == "choice":
            word, type_ = node.children[0], ANY
            with suppress(*FAULTS):
                type_ = compile_choice(self.scope, fold(word), node.children[1]).value_type
            self._bind(word, type_)
            self._choices[fold(word)] = type_

    def _open_body(self, at: int) -> None:
        scope, self.wanted = self.scope, None
        if self.kind(at - 1) == "_GRANT":
            self.scope = replace(scope, given={"self": scope.vocabulary.holder}, acts=False)
            return
        if self.kind(at - 2) == "_BY" and self.type_of(self.stack[at - 1]).item:
            own = {name: type_ for name, type_ in scope.own.items() if name not in self._choices}
            own |= {answer_name(name): type_ for name, type_ in self._choices.items()}
            scope = replace(scope, own=own)
        self.scope = replace(scope, acts=True)

    def _open_bracket(self, at: int) -> None:
        if self.kind(at - 1) not in ("NAME", "PACK_FUNCTION"):
            self.calls.append(Call(None, []))
            return
        done = takewhile(_is_bundle, self.stack[at + 1 :])
        function = function_called(self.scope, fold(self.stack[at - 1]))
        self.calls.append(Call(function, list(_spread(done))))
        self._begin_argument()

    def _begin_argument(self) -> None:
        call = self.calls[-1]
        if parameter := call.parameter:
            if parameter.type != set_of(ANY):
                self.wanted = parameter.type
            if parameter.each and call.arguments:
                self.scope = self.scope.binding("it", self._item(call.arguments[0]))

    def _look_ahead(self) -> None:
        """In `[x.steps for x in ...]`, the name is used before it is bound."""
        depth, text, marks = 0, self._after, list[re.Match[str]]()
        for match in takewhile(lambda one: one[0] not in "{}", _AHEAD.finditer(text)):
            if depth == 0 and match[0] not in "([":
                marks.append(match)
            depth = max(depth + (match[0] in "([") - (match[0] in ")]"), 0)
        loops = [(one[1], one.end(), end.start()) for one, end in pairwise(marks) if one[1]]
        for name, start, end in reversed(loops):
            type_ = ANY
            with suppress(*FAULTS):
                source = " ".join(text[start:end].split())
                type_ = self._item(parse(self.scope.text.retyped(source), "expression").children[0])
            self.scope = self.scope.binding(fold(name), type_)


def _is_open(prose: str) -> bool:
    return prose[0] == "#" or not prose[1:].endswith(prose[0])


def _is_bundle(node: Any) -> bool:
    """Lark holds the finished items of a list in a tree whose name begins with `_`."""
    return isinstance(node, Tree) and node.data.startswith("_")


def _spread(nodes: Iterable[Any]) -> Iterator[Any]:
    for node in nodes:
        if _is_bundle(node) or getattr(node, "data", "") == "choices":
            yield from _spread(node.children)
        elif isinstance(node, Tree):
            yield node
