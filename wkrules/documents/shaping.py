"""Giving nodes the types that their schema asks for, and leaving out those that do not fit.

Values are built from the leaves up and each is validated as it is made, so a mistake is reported
once, where it is, and what holds it is judged without it.
"""

import re
from typing import Any

from wkrules.documents.display import quoted
from wkrules.documents.limits import MAX_DIGITS
from wkrules.documents.names import did_you_mean, fold, suggest
from wkrules.documents.nodes import Mapping, Node, Scalar, Sequence, is_empty
from wkrules.documents.offsets import ScalarSpan
from wkrules.documents.places import Place
from wkrules.documents.problems import Problems
from wkrules.documents.shapes import Shape
from wkrules.documents.syntax import NARROW_IT, QUOTE_IT
from wkrules.documents.typography import QUOTED, plain
from wkrules.documents.values import Items, Table, Text
from wkrules.documents.wording import about_key, expected, explain

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INTEGER = re.compile(r"[+-]?\d+")
_NUMBER = re.compile(r"\d+")
_NULLS = ("~", "null", "Null", "NULL")
_NAME = "this name"
_PROSE = ("`name`", "`text`")
_WIDE_LIST = re.compile(r"[^\s，、]+(?:[，、]\s*[^\s，、]+)*[，、]?")
_WIDE_ENTRY = re.compile(r"，\s*(\w+)[:：]")
_COLOUR = re.compile(r":? +(#[0-9A-Fa-f]{6}) *$", re.MULTILINE)


def whole_number(text: str) -> int | None:
    """The number that `text` spells, always in decimal, or None."""
    text = text.strip()
    return int(text) if len(text) <= MAX_DIGITS and _INTEGER.fullmatch(text) else None


class Shaper:
    """Turns the nodes of one document into values, reporting to `problems`."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        # An alias repeats a node many times; its mistakes need working out only once.
        self._failed: set[tuple[Node, Shape]] = set()
        self._guesses: dict[tuple[Scalar, Shape], str | None] = {}

    def value(self, node: Node, shape: Shape, label: str, owner: Place) -> Any:
        """The value, or None if it is invalid. `label` and `owner` name and locate its key."""
        if type(node) is Node or (node, shape) in self._failed:
            return None
        result: Any = None
        if isinstance(node, Scalar):
            result = self._scalar(node if label in _PROSE else _unquoted(node), shape, label)
        elif isinstance(node, Sequence) and "array" in shape.forms:
            result = self._items(node, shape, label)
        elif isinstance(node, Mapping) and "object" in shape.forms:
            result = self._table(node, shape, label, owner)
        else:
            self._wrong_type(node, shape, label)
        if result is None:
            self._failed.add((node, shape))
        return result

    def _scalar(self, node: Scalar, shape: Shape, label: str) -> Any:
        forms, word = shape.forms, node.value.strip()
        if next(iter(forms)) == "string":  # Any other types are there for editors' sake.
            forms = {"string": forms["string"]}
        value: Any
        if (form := forms.get("string")) and form.choices and fold(word) in form.choices:
            value = Text(form.choices[fold(word)], node.place, node.origin)
        elif (form := forms.get("boolean")) and word.lower() in _BOOLEANS:
            value = _BOOLEANS[word.lower()]
        elif (form := forms.get("integer")) and (number := whole_number(word)) is not None:
            value = number
        elif form := forms.get("string"):
            value = Text(node.value, node.place, node.origin)
            if not _fits(form, value) and _fits(form, mended := _tidied(value, label)):
                value = Text(mended, node.place)
        else:
            self._wrong_type(node, shape, label)
            return None
        for error in form.validator.iter_errors(value):
            self._problems.error(node.place, *explain(error, label, shape, form))
            return None
        return value

    def _wrong_type(self, node: Node, shape: Shape, label: str) -> None:
        found, hint = "a list", ""
        if isinstance(node, Scalar):
            found = quoted(node.value)
            if "integer" in shape.forms and _INTEGER.fullmatch(node.value):
                hint = f"the limit is {MAX_DIGITS} digits"
            elif "array" in shape.forms:
                entries = node.value if _is_bare(node) and len(node.value) < 60 else "a, b"
                hint = f"put `- ` before each entry, on a line of its own, or write [{entries}]"
        elif isinstance(node, Mapping):
            found = "a mapping"
            if "string" in shape.forms:
                hint = f"if `: ` or `{{` is part of the text, {QUOTE_IT}"
            elif "array" in shape.forms:
                hint = "start each entry with `- `"
        self._problems.error(node.place, f"{label} must be {expected(shape)}, not {found}", hint)

    def _items(self, node: Sequence, shape: Shape, label: str) -> Items | None:
        form, items = shape.forms["array"], Items(node.place)
        entry = label if label.startswith("an entry") else f"an entry of {label}"
        children = [piece for child in node.items for piece in _split(child)]
        for child in children:
            if is_empty(child):
                self._problems.error(child.place, f"{entry} is empty", "fill it in, or remove it")
            elif (value := self.value(child, form.items, entry, child.place)) is not None:
                items.add(value, child.place)
        for error in form.validator.iter_errors(items):
            if error.validator != "minItems" or len(items) == len(children):
                self._problems.error(node.place, *explain(error, label, shape, form))
            return None
        return items

    def _table(self, node: Mapping, shape: Shape, label: str, owner: Place) -> Table | None:
        form, table = shape.forms["object"], Table(node.place)
        empty: dict[str, Place] = {}
        taken = set(node.entries)
        for written, child in node.entries.values():
            name, part = self._key(written, form) or self._unknown(
                written, child, node, form, taken
            )
            key = Text(name, written.place, written.origin)
            if part is None or self._is_misread(child, part, node, form):
                table.dropped.append(key)
                continue
            if _is_absent(child, part):
                if part is not form.entries or part.forms.keys() != {"object"}:
                    empty[name] = written.place
                    continue
                child = Mapping(written.place, {}, flow=False)
            value = self.value(child, part, quoted(name), written.place)
            if value is None:
                table.dropped.append(key)
            else:
                table.put(key, value, child.place)
        return table if self._is_whole(table, shape, label, owner, empty) else None

    def _is_misread(self, value: Node, shape: Shape, parent: Mapping, form: Shape) -> bool:
        """Report a value that is good YAML, but plainly not what its author meant."""
        if not isinstance(value, Scalar) or value.origin.style:
            return False
        entry = _WIDE_ENTRY.search(value.value) if parent.flow else None
        if entry and fixed_key(entry[1], form):
            message = f"{quoted(entry[1])} has become part of the value before it"
            self._problems.error(value.origin.place_at(*entry.span()), message, NARROW_IT)
            return True
        colour = None if value.value else _COLOUR.match(value.place.source.text, value.origin.end)
        if colour and shape.get("pattern") and _fits(shape, colour[1]):
            place = value.place.source.place(*colour.span(1))
            self._problems.error(place, "`#` starts a comment, so this value is lost", QUOTE_IT)
            return True
        return False

    def _is_whole(
        self, table: Table, shape: Shape, label: str, owner: Place, empty: dict[str, Place]
    ) -> bool:
        """Validate the table itself, keeping quiet about what follows from a dropped key."""
        form, whole = shape.forms["object"], True
        for error in form.validator.iter_errors(table):
            whole = False
            if table.dropped and (
                error.validator == "minProperties" or "then" in error.schema_path
            ):
                continue
            if error.validator != "required":
                self._problems.error(owner, *explain(error, label, shape, form))
                continue
            required: Any = error.validator_value
            for key in required:
                if key in empty:
                    self._problems.error(empty[key], f"`{key}` is empty", about_key(form, key))
                elif key not in table and key not in table.dropped:
                    self._problems.error(owner, f"{label} needs `{key}`", about_key(form, key))
        return whole

    def _key(self, key: Scalar, form: Shape) -> tuple[str, Shape | None] | None:
        """The key's spelling and its value's shape (None for a bad name); None if unknown."""
        if known := fixed_key(key.value, form):
            return known
        if form.entries is None:
            return None
        if not key.value.isascii() and plain(key.value).isascii():
            key = Scalar(key.place, plain(key.value), key.origin)
        name = self.value(key, form.names, _NAME, key.place)
        return (key.value, None) if name is None else (str(name), form.entries)

    def _unknown(
        self, key: Scalar, value: Node, parent: Mapping, form: Shape, taken: set[str]
    ) -> tuple[str, Shape | None]:
        """Report the key, and read it as the one it misspells unless that is `taken`."""
        if (key, form) not in self._guesses:
            self._guesses[key, form] = self._report_unknown(key, value, parent, form)
        guess = self._guesses[key, form]
        if guess is None:
            return key.value, None
        known = None if fold(guess) in taken else fixed_key(guess, form)
        taken.add(fold(guess))
        # `{steps:3}` has lost its value, so there is nothing to read.
        if known and ":" in plain(key.value):
            return guess, None
        return known or (key.value, None)

    def _report_unknown(self, key: Scalar, value: Node, parent: Mapping, form: Shape) -> str | None:
        fixed = [name for name, _ in form.properties.values()]
        examples = form.get("x-keys", [])
        number = _NUMBER.search(key.value)
        options = fixed + [_NUMBER.sub(number[0], x) if number else x for x in examples]
        unused = [name for name in options if fold(name) not in parent.entries]
        guess = suggest(key.value, unused) or suggest(key.value, options)
        head, colon, _ = plain(key.value).partition(":")
        if colon and (known := fixed_key(head, form)):
            guess, hint = (
                known[0],
                NARROW_IT if "：" in key.value else "put a space after the colon",
            )
        elif advice := form.get("x-advice", {}).get(fold(key.value)):
            guess, hint = None, advice
        elif guess is not None and fixed_key(guess, form):
            hint = f"did you mean `{guess}`?"
        elif homes := [
            name
            for name, part in form.properties.values()
            if fold(key.value) in part.forms.get("object", part).properties
        ]:
            guess, hint = None, f"it belongs under `{homes[0]}`, indented further"
        elif parent.flow and is_empty(value):
            guess, hint = None, f"a comma ends an unquoted value; if it belongs, {QUOTE_IT}"
        else:
            hints = (did_you_mean(key.value, fixed + examples), form.get("x-advice", {}).get("*"))
            guess, hint = None, "; ".join(filter(None, hints))
        self._problems.error(key.place, f"unknown key {quoted(key.value)}", hint)
        return guess


def fixed_key(key: str, form: Shape) -> tuple[str, Shape] | None:
    if known := form.properties.get(fold(key)):
        return known
    for pattern, shape in form.patterns:
        for spelling in (key, " ".join(fold(key).replace("_", " ").split())):
            if pattern.search(spelling):
                return spelling, shape
    return None


def _fits(form: Shape, text: str) -> bool:
    return re.search(form.get("pattern", ""), text) is not None


def _tidied(text: str, label: str) -> str:
    """A value of a fixed form, such as a rating, without its spaces. Names keep theirs."""
    is_word = label == _NAME or re.search(r"\w\s+\w\w", text)
    return text if is_word else "".join(plain(text).split())


def _piece(node: Scalar, start: int, end: int) -> Scalar:
    """Part of a plain value that is written on one line."""
    source, at, value = node.place.source, node.origin.start, node.value[start:end]
    start, end = at + start, at + end
    return Scalar(source.place(start, end), value, ScalarSpan(source, start, end, "", value))


def _is_bare(node: Scalar) -> bool:
    origin = node.origin
    return not origin.style and origin.end - origin.start == len(node.value)


def _unquoted(node: Scalar) -> Scalar:
    """Curly quotes round a whole value were typed as YAML's own."""
    curly = not node.value.isascii() and _is_bare(node) and QUOTED.fullmatch(node.value)
    return _piece(node, 1, len(node.value) - 1) if curly else node


def _split(node: Node) -> list[Node]:
    """The words of a list whose commas are full-width."""
    if not isinstance(node, Scalar) or node.value.isascii() or not _is_bare(node):
        return [node]
    if not _WIDE_LIST.fullmatch(node.value) or re.search("[(（]", node.value):
        return [node]
    return [_piece(node, *word.span()) for word in re.finditer(r"[^\s，、]+", node.value)]


def _is_absent(node: Node, shape: Shape) -> bool:
    if not isinstance(node, Scalar) or node.origin.style:
        return False
    # Where text is wanted `~` is text: it is the sea on a map.
    return not node.value or (node.value in _NULLS and "string" not in shape.forms)
