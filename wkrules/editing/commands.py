"""Edits as plain data, such as `{"op": "paint", "hexes": ["B2"], "terrain": "forest"}`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from wkrules.documents import Source, did_you_mean, quoted
from wkrules.documents.limits import MAX_NESTING
from wkrules.editing import hexsides, layouts, maps
from wkrules.editing.drafts import MapText
from wkrules.editing.spans import EditError
from wkrules.editing.yaml_text import YamlText


class Edited(NamedTuple):
    text: str
    notes: list[str]
    """What the author should know, such as what was dropped."""


class _Command(NamedTuple):
    run: Callable[..., None]
    needed: dict[str, Any]
    optional: dict[str, Any]


def _list(items: Any, **limits: int) -> dict[str, Any]:
    return {"type": "array", "items": items, **limits}


def _or_null(type_: str, **limits: Any) -> dict[str, Any]:
    return {"type": [type_, "null"], **limits}


_TEXT, _NUMBER, _TRUTH = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}
_NAME, _TEXTS = _or_null("string", minLength=1), _list(_TEXT)
_PATH = {"path": _list({"type": ["string", "integer"]}, minItems=1)}
_CELL = {"row": _NUMBER, "column": _NUMBER}
_SLIDE = {"type": "integer", "minimum": 0, "maximum": 100}
_TILE = {"tile": _NAME}
_CITY = {
    "name": _or_null("string", maxLength=100),
    "value": _or_null("integer", minimum=1, maximum=3),
    "gold": _or_null("integer", minimum=0, maximum=1_000_000),
    "port": _or_null("boolean"),
    "home": _or_null("string"),
}

_COMMANDS = {
    "set": _Command(lambda map_, **a: map_.yaml.set(**a), {**_PATH, "value": {}}, {"after": _NAME}),
    "remove": _Command(lambda map_, **a: map_.yaml.remove(**a), _PATH, {"prune": _NUMBER}),
    "append": _Command(
        lambda map_, **a: map_.yaml.insert(**a), {**_PATH, "value": {}}, {"index": _NUMBER}
    ),
    "rename": _Command(lambda map_, **a: map_.yaml.rename(**a), {**_PATH, "to": _TEXT}, {}),
    "paint": _Command(maps.paint, {"hexes": _TEXTS, "terrain": _NAME}, _TILE),
    "hexsides": _Command(
        hexsides.draw,
        {"sides": _list(_list(_TEXT, minItems=2, maxItems=2))},
        {"feature": _NAME, "erase": _TRUTH, **_TILE},
    ),
    "city": _Command(
        maps.set_city,
        {"hex": _TEXT, "city": _or_null("object", properties=_CITY, additionalProperties=False)},
        _TILE,
    ),
    "sites": _Command(maps.set_sites, {"hex": _TEXT, "sites": _TEXTS}, _TILE),
    "region": _Command(maps.set_region, {"name": _TEXT, "hexes": _TEXTS}, _TILE),
    "resize": _Command(
        maps.resize,
        {},
        {**dict.fromkeys(("left", "right", "top", "bottom"), _NUMBER), "terrain": _NAME, **_TILE},
    ),
    "new_tile": _Command(
        maps.new_tile, {"id": _TEXT, "columns": _NUMBER, "rows": _NUMBER}, {"terrain": _NAME}
    ),
    "place_tile": _Command(
        layouts.place_tile,
        {**_CELL, "id": _TEXT},
        {"home": _or_null("string"), "turned": _TRUTH, "down": _SLIDE, "right": _SLIDE},
    ),
    "remove_tile": _Command(layouts.remove_tile, _CELL, {}),
    "move_tile": _Command(
        layouts.move_tile, {**_CELL, "to_row": _NUMBER, "to_column": _NUMBER}, {}
    ),
    "turn_tile": _Command(layouts.turn_tile, _CELL, {}),
    "grid_to_tile": _Command(layouts.grid_to_tile, {"id": _TEXT}, {}),
    "flatten": _Command(layouts.flatten, {}, {}),
}


def apply(path: Path, text: str, command: Any) -> Edited:
    """The text of the file at `path` after a command.

    `{"op": "batch", "commands": [...]}` makes several. Raises EditError if any is refused.
    """
    yaml = YamlText(Source("", text).text)
    notes = _run(path, yaml, _plain(command, MAX_NESTING))
    return Edited(yaml.text, list(dict.fromkeys(notes)))


def _run(path: Path, yaml: YamlText, command: Any) -> list[str]:
    if not isinstance(command, dict) or not isinstance(op := command.get("op"), str):
        raise EditError("A command is a mapping with `op`.")
    fields = {key: value for key, value in command.items() if key != "op"}
    if fields.get("tile") is None:
        fields.pop("tile", None)
    if op == "batch":
        _check(op, fields, {"commands": _list({})}, {})
        return [note for one in fields["commands"] for note in _run(path, yaml, one)]
    if op not in _COMMANDS:
        raise EditError(f"There is no command {quoted(op)}: {did_you_mean(op, _COMMANDS)}")
    run, needed, optional = _COMMANDS[op]
    _check(op, fields, needed, optional)
    map_ = MapText(path, yaml, fields.pop("tile", None))
    run(map_, **fields)
    return map_.notes


def _check(op: str, fields: Any, needed: dict[str, Any], optional: dict[str, Any]) -> None:
    schema = {"properties": needed | optional, "required": [*needed], "additionalProperties": False}
    if error := best_match(Draft202012Validator(schema).iter_errors(fields)):
        field = f"`{error.path[-1]}` of " if error.path else ""
        raise EditError(f"Cannot use {field}`{op}`: {error.message[:200]}.")


def _plain(value: Any, depth: int) -> Any:
    """A copy in which 2.0 is 2, as it is to JSON Schema."""
    if depth == 0:
        raise EditError("This command is nested too deeply.")
    if isinstance(value, dict):
        return {str(key): _plain(item, depth - 1) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_plain(item, depth - 1) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
