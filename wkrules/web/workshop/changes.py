"""What the panes' commands share: setting keys, even inherited ones, and keeping a file sound."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any

from wkrules import editing
from wkrules.documents import Problem, Problems, Table, UnsavedFiles, fold
from wkrules.scenario.document import read_scenario
from wkrules.web.picture import Json
from wkrules.web.table import Refused
from wkrules.web.workshop.draft import Draft

Change = tuple[Sequence[Any], Any]
"""A path of keys, and its new value. None takes the key away."""

_HEADING = ("format", "name", "text", "extends", "unset", "packs", "seed", "rules")
_PRUNED = ("blocks", "artifacts", "pool", "rules", "objectives")
"""Keys that go when their last entry does."""


def table_of(draft: Draft) -> Table:
    if draft.table is None:
        raise Refused(422, "the file cannot be read as a scenario, so mend its text first")
    return draft.table


def own_keys(text: str) -> dict[str, Any]:
    """As the file has them, without what it extends."""
    data = editing.data_of(text)
    return data if isinstance(data, dict) else {}


def problem_spans(draft: Draft) -> Iterator[tuple[Problem, tuple[int, int]]]:
    """The problems in the file itself, each with its start and end in the text."""
    for problem in draft.problems:
        if (place := problem.place) and draft.is_here(place.source.path):
            start, end = draft.buffer.span(place)
            yield problem, (start, end if place.end else start + 1)


def found_at(table: Any, path: Iterable[Any]) -> Any:
    """Keys match as the loader folds them."""
    for key in path:
        entries = table.items() if isinstance(table, Mapping) else ()
        table = next((value for name, value in entries if fold(name) == fold(str(key))), None)
    return table


def changed(draft: Draft, changes: Iterable[Change], text: str | None = None) -> str:
    """A key that comes from an extended scenario is taken away by `unset`."""
    text, extends = draft.text if text is None else text, "extends" in own_keys(draft.text)
    for path, value in changes:
        if value is not None:
            if path[1:] and path[0] in _HEADING and not found_at(own_keys(text), path[:1]):
                path, value = path[:-1], {path[-1]: value}
            text = edited(draft, text, op="set", path=list(path), value=value, **_after(text, path))
            continue
        prune = int(len(path) > 1 and path[-2] in _PRUNED)
        text = edited(draft, text, op="remove", path=list(path), prune=prune)
        files = UnsavedFiles({draft.path: text})
        if (
            extends
            and found_at(read_scenario(draft.path, Problems(), files).table, path) is not None
        ):
            text = edited(draft, text, op="append", path=["unset"], value=".".join(path))
    return text


def _after(text: str, path: Sequence[Any]) -> Json:
    """A new key of the heading goes up there, and not at the end of the file."""
    earlier = _HEADING[: _HEADING.index(path[0])] if path[0] in _HEADING and not path[1:] else ()
    present = [key for key in earlier if key in own_keys(text)]
    return {"after": present[-1]} if present else {}


def edited(draft: Draft, text: str, **command: Any) -> str:
    return editing.apply(draft.path, text, command).text


def sound(draft: Draft, text: str) -> str:
    """The text, unless it would put a mistake in a file that had none."""
    if draft.loaded and not (after := Draft(draft.path, text)).loaded:
        first = after.problems[0]
        raise Refused(422, "; ".join(filter(None, [first.message, first.hint])))
    return text


def unused(stem: str, taken: Collection[str], *, numbered: bool = False) -> str:
    """The stem, or else the stem and a number."""
    folded = {*map(fold, taken)}
    names = (f"{stem}-{n}" if numbered or n > 1 else stem for n in count(1))
    return next(name for name in names if fold(name) not in folded)


def path_in(path: Any) -> list[str]:
    if not (isinstance(path, list) and path and all(isinstance(key, str) for key in path)):
        raise Refused(400, "a path must be a list of keys")
    return path


def put(draft: Draft, command: Json) -> str:
    pairs = command.get("changes")
    if not isinstance(pairs, list) or not all(isinstance(p, list) and len(p) == 2 for p in pairs):
        raise Refused(400, "`changes` must be a list of paths, each with its value")
    text = changed(draft, [(path_in(path), value) for path, value in pairs])
    return sound(draft, text) if command.get("sound") else text
