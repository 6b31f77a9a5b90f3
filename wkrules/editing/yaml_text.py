"""Edits to YAML text by key path, which change only the lines that they must."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from wkrules.documents import fold, quoted
from wkrules.editing import splices
from wkrules.editing.spans import (
    EditError,
    Entry,
    KeyPath,
    Span,
    column,
    data_of,
    line_end,
    spans_of,
)
from wkrules.editing.style import WIDTH, Block, Style, scalar, style_at

Rewording = Callable[[KeyPath, str, bool], str]
"""From a path, the characters there, and whether they are a key, to new characters."""

_MISSING = object()


class YamlText:
    """A text with LF line ends. Each edit is read back, and refused if it changed anything else."""

    def __init__(self, text: str) -> None:
        self._lacks_newline = bool(text) and not text.endswith("\n")
        self._text = text + "\n" * self._lacks_newline
        if not isinstance(data_of(self._text), dict | None):
            raise EditError("The top of this file must be `key: value` lines.")

    @property
    def text(self) -> str:
        return self._text.removesuffix("\n") if self._lacks_newline else self._text

    def get(self, path: KeyPath, default: Any = None) -> Any:
        """As `data_of` gives it."""
        value = _at(data_of(self._text), path)
        return default if value is _MISSING or value is None else value

    def has(self, path: KeyPath) -> bool:
        return _at(data_of(self._text), path) is not _MISSING

    def set(self, path: KeyPath, value: Any, *, after: str | None = None) -> None:
        """Missing parents are made. A new key goes last, or after the key `after`."""
        with self._checked(path) as data:
            old = _at(data, path)
            holder = _made(data, path)
            holder[_spelling(holder, path[-1])] = value
            self._set(path, old, value, after)

    def insert(self, path: KeyPath, value: Any, index: int | None = None) -> None:
        """Into a list, at its end by default. A lone value becomes a list."""
        old = self.get(path, [])
        items = list(old) if isinstance(old, list) else [old]
        items.insert(len(items) if index is None else index, value)
        self.set(path, items if isinstance(old, list) else [typed(item) for item in items])

    def remove(self, path: KeyPath, prune: int = 0) -> None:
        """Also removes up to `prune` parents that would be left empty."""
        if not self.has(path):
            return
        while prune > 0 and len(path) > 1 and len(self.get(path[:-1])) == 1:
            path, prune = path[:-1], prune - 1
        with self._checked(path) as data:
            holder = _at(data, path[:-1])
            del holder[_spelling(holder, path[-1])]
            self._remove(path)

    def rename(self, path: KeyPath, to: str) -> None:
        old = path[-1]
        if isinstance(old, int) or not self.has(path):
            raise EditError(f"There is no key {_shown(path)}.")
        if fold(to) != fold(old) and self.has([*path[:-1], to]):
            raise EditError(f"There is already a {_shown([*path[:-1], to])}.")
        with self._checked(path) as data:
            holder = _at(data, path[:-1])
            holder[to] = holder.pop(_spelling(holder, old))
            parent = self._reach(path[:-1])
            if (entry := parent.entry(old)) and (key := entry.key) and key.value != to:
                new = scalar(to, key.style, flow=parent.flow)
                self._text = splices.splice(self._text, key.start, key.end, new)

    def reword(self, change: Rewording, subject: KeyPath) -> None:
        """Pass every key and text through `change`, as written but without its quotes.

        It may swap only words and spaces. `subject` is named if the edit is refused.
        """
        root, text, parts, reached = spans_of(self._text), self._text, [], 0
        with self._checked(subject) as data:
            for path, span, is_key in root.walk() if root else ():
                if span.kind == "text":
                    quote = span.style in ("'", '"')
                    start = line_end(text, span.start) if span.is_block else span.start + quote
                    end = max(start, span.end - quote)
                    parts += [text[reached:start], change(path, text[start:end], is_key)]
                    reached = end
            self._text = "".join(parts) + text[reached:]
            expected = _reworded(data, change, ())
            data.clear()
            data.update(expected)

    def is_literal(self, path: KeyPath) -> bool:
        """Whether the value is written right there, under `|`."""
        span = spans_of(self._text)
        for step in path:
            span = entry.value if span and (entry := span.entry(step)) else None
        return span is not None and span.style == "|"

    @contextmanager
    def _checked(self, path: KeyPath) -> Iterator[Any]:
        """Gives the data, for the caller to change as it changes the text."""
        before, data = self._text, data_of(self._text) or {}
        try:
            yield data
            try:
                is_right = _folded(data_of(self._text) or {}) == _folded(data)
            except EditError:
                is_right = False
            if not is_right:
                raise _cannot(before, path)
        except BaseException:
            self._text = before
            raise

    def _set(self, path: KeyPath, old: Any, value: Any, after: str | None = None) -> None:
        if old is not _MISSING and _folded(old) == _folded(value):
            return
        if old and value and isinstance(old, dict) and isinstance(value, dict):
            for key, item in value.items():
                self._set([*path, key], _at(old, [key]), item)
            for key in old:
                if _at(value, [key]) is _MISSING:
                    self._remove([*path, key])
        elif old and value and isinstance(old, list) and isinstance(value, list):
            self._set_items(path, old, value)
        elif old is _MISSING:
            self._add(path, value, after)
        else:
            self._replace(path, value)

    def _set_items(self, path: KeyPath, old: list[Any], new: list[Any]) -> None:
        first, stop, new_stop = 0, len(old), len(new)
        while first < min(stop, new_stop) and _folded(old[first]) == _folded(new[first]):
            first += 1
        while first < min(stop, new_stop) and _folded(old[stop - 1]) == _folded(new[new_stop - 1]):
            stop, new_stop = stop - 1, new_stop - 1
        for index in range(first, new_stop):
            if index < stop:
                self._set([*path, index], old[index], new[index])
            else:
                self._insert(path, index, None, new[index])
        for _ in range(new_stop, stop):
            self._remove([*path, new_stop])

    def _add(self, path: KeyPath, value: Any, after: str | None = None) -> None:
        *above, key = path
        assert isinstance(key, str)
        if not above and spans_of(self._text) is None:
            self._text += Style().entry(key, value, 0) + "\n"
        elif above and not self.has(above):
            self._add(above, Block({key: value}))
        elif above and not self.get(above):
            grows = self.get(above) is None or isinstance(value, dict)
            self._replace(above, Block({key: value}) if grows else {key: value})
        else:
            parent = self._reach(above)
            entry = parent.entry(after) if after else None
            index = parent.entries.index(entry) + 1 if entry else len(parent.entries)
            self._insert(above, index, key, value)

    def _insert(self, path: KeyPath, index: int, key: str | None, value: Any) -> None:
        parent = self._reach(path)
        if parent.flow:
            self._make_room(path, value, len(f", {key}: {Style().inline(value)}"))
            parent = self._reach(path)
        self._text = splices.inserted(self._text, parent, index, key, value, self._style(parent))

    def _make_room(self, path: KeyPath, value: Any, needed: int) -> None:
        """A line of mappings within mappings is easier to read as a block than wrapped."""
        for depth in range(1, len(path) + 1):
            text, parent = self._text, self._reach(path[: depth - 1])
            entry = parent.entry(path[depth - 1])
            if entry and entry.key and not parent.flow and entry.value.flow:
                span = entry.value
                is_nested = depth < len(path) or isinstance(value, dict)
                if (
                    span.kind == "mapping"
                    and is_nested
                    and "\n" not in text[entry.start : span.end]
                ):
                    if span.entries and column(text, span.end) + needed > WIDTH:
                        self._text = splices.unfolded(text, entry, self._style(parent))

    def _replace(self, path: KeyPath, value: Any) -> None:
        parent = self._reach(path[:-1])
        if entry := parent.entry(path[-1]):
            self._text = splices.replaced(self._text, parent, entry, value, self._style(parent))
        else:  # It came by a merge, which a key of its own overrides.
            self._insert(path[:-1], len(parent.entries), str(path[-1]), value)

    def _remove(self, path: KeyPath) -> None:
        parent = self._reach(path[:-1])
        entry = parent.entry(path[-1])
        if entry and len(parent.entries) == 1 and len(path) > 1:
            self._replace(path[:-1], {} if entry.key else [])
        elif entry:
            self._text = splices.removed(self._text, parent, entry)

    def _reach(self, path: KeyPath) -> Span:
        """The mapping or list at a path. One that an alias or merge brings is first written out."""
        span = spans_of(self._text)
        assert span is not None
        for depth, step in enumerate(path, 1):
            entry: Entry | None = span.entry(step)
            if entry is None or entry.value.kind == "alias":
                self._replace(path[:depth], typed(self.get(path[:depth])))
                return self._reach(path)
            span = entry.value
        if span.kind == "text":
            raise _cannot(self._text, path)
        return span

    def _style(self, parent: Span) -> Style:
        return style_at(self._text, spans_of(self._text) or parent, parent)


def _spelling(holder: Any, step: str | int) -> str | int:
    if isinstance(step, int):
        return step
    return next((key for key in holder if fold(key) == fold(step)), step)


def _at(data: Any, path: KeyPath) -> Any:
    for step in path:
        if isinstance(data, dict) and isinstance(step, str):
            data = data.get(_spelling(data, step), _MISSING)
        elif isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data):
            data = data[step]
        else:
            return _MISSING
    return data


def _made(data: Any, path: KeyPath) -> Any:
    """What holds the path's last step, with any missing mappings added to `data`."""
    for depth, step in enumerate(path, 1):
        if isinstance(step, int) and _at(data, [step]) is _MISSING:
            raise EditError(f"There is no {_shown(path[:depth])}.")
        if isinstance(step, str) and not isinstance(data, dict):
            raise EditError(f"{_shown(path[: depth - 1])} is not a mapping, so it has no keys.")
        if depth < len(path):
            if _at(data, [step]) in (_MISSING, None):
                data[_spelling(data, step)] = {}
            data = _at(data, [step])
    return data


def _reworded(value: Any, change: Rewording, path: tuple[str | int, ...]) -> Any:
    if isinstance(value, dict):
        return {
            change((*path, key), key, True): _reworded(item, change, (*path, key))
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [_reworded(item, change, (*path, index)) for index, item in enumerate(value)]
    return value and change(path, value, False)


def _folded(value: Any) -> Any:
    """Equal for values that the loader reads alike."""
    if isinstance(value, dict):
        return {fold(key): _folded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_folded(item) for item in value]
    return value if value is None or isinstance(value, str) else scalar(value)


def typed(value: Any) -> Any:
    """Read data with its numbers and truths restored, so that a copy has no needless quotes."""
    if isinstance(value, dict):
        return {key: typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item) for item in value]
    if isinstance(value, str) and value.isdecimal() and len(value) < 20:
        return int(value) if str(int(value)) == value else value
    return value == "true" if value in ("true", "false") else value


def _shown(path: KeyPath) -> str:
    return quoted(".".join(map(str, path)))


def _cannot(text: str, path: KeyPath) -> EditError:
    root = spans_of(text)
    why = "without changing something else"
    if root and any(span.kind == "alias" for _, span, _ in root.walk()):
        why = "alone, since an anchor (`&`), an alias (`*`) or a merge (`<<`) shares it"
    return EditError(f"{_shown(path)} cannot be changed {why}. Change it in the text.")
