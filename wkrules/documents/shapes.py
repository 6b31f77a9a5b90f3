"""JSON Schemas, with their references followed, as the shapes that values must have."""

import json
import re
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

from wkrules.documents.names import fold

Schema = dict[str, Any]
Layer = tuple[Schema, Path]  # a schema, and the file that its references are relative to

# The keywords that judge a value itself. Those that lead to its parts are followed by Shape.
_OWN_KEYWORDS = frozenset(
    {"type", "enum", "const", "pattern", "minimum", "maximum", "minLength", "maxLength"}
    | {"minItems", "maxItems", "minProperties", "maxProperties", "required", "if", "then", "allOf"}
)
_LEADING_KEYWORDS = frozenset(
    {"$defs", "$ref", "anyOf", "items", "additionalProperties", "propertyNames"}
    | {"properties", "patternProperties"}
)
_NOTES = frozenset(
    {"$schema", "title", "description", "examples", "x-advice", "x-expected", "x-keys"}
)
_TYPE_NAMES = {bool: "boolean", int: "integer", str: "string"}


class Shape:
    """All the schemas that apply to one value. Its parts are worked out on first use."""

    def __init__(self, layers: list[Layer]) -> None:
        self._layers = layers

    def get(self, keyword: str, default: Any = None) -> Any:
        """The keyword's value. One written beside a `$ref` comes before the one referred to."""
        return next((schema[keyword] for schema, _ in self._layers if keyword in schema), default)

    @cached_property
    def forms(self) -> dict[str, "Shape"]:
        """For each JSON type allowed here, the shape of a value of that type."""
        for index, (schema, path) in enumerate(self._layers):
            if "anyOf" in schema:
                rest = list(self._layers)
                # The words for the whole choice would be wrong for any one branch.
                shared = {k: v for k, v in schema.items() if k not in ("anyOf", "x-expected")}
                rest[index] = (shared, path)
                forms: dict[str, Shape] = {}
                for branch in schema["anyOf"]:
                    forms |= Shape(_layers(branch, path) + rest).forms
                return forms
        types = self.get("type") or [_TYPE_NAMES[type(value)] for value in self.get("enum", ())]
        if not types:
            types = ["string", "array", "object"]
        return dict.fromkeys([types] if isinstance(types, str) else types, self)

    @cached_property
    def validator(self) -> Draft202012Validator:
        """Checks a value of this shape, but not the values inside it."""
        own: Schema = {}
        clashing = []
        for schema, path in self._layers:
            part = _inlined({k: v for k, v in schema.items() if k in _OWN_KEYWORDS}, path)
            if own.keys() & part.keys():
                clashing.append(part)
            else:
                own |= part
        return Draft202012Validator({"allOf": [own, *clashing]} if clashing else own)

    @cached_property
    def choices(self) -> dict[str, str]:
        """The words of the `enum`, by folded word."""
        return {fold(word): word for word in self.get("enum", ()) if isinstance(word, str)}

    @cached_property
    def properties(self) -> dict[str, tuple[str, "Shape"]]:
        """The spelling and shape of each fixed key, by folded key."""
        return {fold(key): (key, shape) for key, shape in self._parts("properties").items()}

    @cached_property
    def patterns(self) -> list[tuple[re.Pattern[str], "Shape"]]:
        return [(re.compile(key), shape) for key, shape in self._parts("patternProperties").items()]

    @cached_property
    def entries(self) -> "Shape | None":
        """The shape of values under keys that the user names; None if there may be none."""
        closed = any(schema.get("additionalProperties") is False for schema, _ in self._layers)
        return None if closed else self._part("additionalProperties")

    @cached_property
    def names(self) -> "Shape":
        return self._part("propertyNames")

    @cached_property
    def items(self) -> "Shape":
        return self._part("items")

    def _part(self, keyword: str) -> "Shape":
        return Shape(
            [x for schema, path in self._layers for x in _layers(schema.get(keyword), path)]
        )

    def _parts(self, keyword: str) -> dict[str, "Shape"]:
        parts: dict[str, list[Layer]] = {}
        for schema, path in self._layers:
            for key, part in schema.get(keyword, {}).items():
                parts.setdefault(key, []).extend(_layers(part, path))
        return {key: Shape(layers) for key, layers in parts.items()}


@cache
def load_shape(path: Path) -> Shape:
    """The shape of a whole document. References lead only to files in the same folder."""
    return Shape(_layers(_load(path), path))


@cache
def _load(path: Path) -> Any:
    schema = json.loads(path.read_text(encoding="utf-8"))
    _refuse_unknown_keywords(schema, f"{path.name}#")
    return schema


def _refuse_unknown_keywords(schema: object, where: str) -> None:
    """An editor would hold files to a keyword that the loader passed over."""
    for keyword, value in schema.items() if isinstance(schema, dict) else ():
        if keyword in ("$defs", "properties", "patternProperties", "anyOf"):
            for name, part in value.items() if isinstance(value, dict) else enumerate(value):
                _refuse_unknown_keywords(part, f"{where}/{keyword}/{name}")
        elif keyword in _LEADING_KEYWORDS:
            _refuse_unknown_keywords(value, f"{where}/{keyword}")
        elif keyword not in _OWN_KEYWORDS | _NOTES:
            raise ValueError(f"{where}: the loader does not know the keyword `{keyword}`")


def _layers(schema: object, path: Path) -> list[Layer]:
    if not isinstance(schema, dict):
        return []
    if "$ref" not in schema:
        return [(schema, path)]
    return [(schema, path), *_layers(*_follow(schema["$ref"], path))]


def _follow(reference: str, path: Path) -> Layer:
    name, _, pointer = reference.partition("#")
    path = path.with_name(name) if name else path
    target = _load(path)
    for step in pointer.split("/")[1:]:
        target = target[step]
    return target, path


def _inlined(value: Any, path: Path) -> Any:
    """`value` with no references left, so that jsonschema has nothing to fetch."""
    if isinstance(value, list):
        return [_inlined(item, path) for item in value]
    if not isinstance(value, dict):
        return value
    rest = {key: _inlined(item, path) for key, item in value.items() if key != "$ref"}
    return {"allOf": [rest, _inlined(*_follow(value["$ref"], path))]} if "$ref" in value else rest
