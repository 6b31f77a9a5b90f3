"""The keys and fixed words that the schemas allow at a place."""

import json
import re
from collections.abc import Iterator
from functools import partial

from wkrules import shipped
from wkrules.assist.buffers import Buffer
from wkrules.assist.outline import Outline, Route
from wkrules.assist.words import Word, shipped_source
from wkrules.content.targets import kind_by_keys
from wkrules.documents import Place
from wkrules.documents.nodes import Mapping
from wkrules.documents.shapes import Shape, load_shape
from wkrules.documents.shaping import fixed_key
from wkrules.documents.wording import expected

_SCHEMAS = {kind: shipped.SCHEMAS / f"{kind}.schema.json" for kind in ("scenario", "pack")}


def shapes_at(buffer: Buffer, outline: Outline, route: Route) -> list[Shape]:
    """By both schemas, while the file could yet become a scenario or a pack."""
    kind = Buffer(buffer.path, outline.text, buffer.others).target.kind
    top = list(outline.root.entries) if isinstance(outline.root, Mapping) else []
    is_alone = buffer.target.path == buffer.path
    kinds = [*_SCHEMAS] if is_alone and not kind_by_keys(top) else [kind]
    return [shape for one in kinds if (shape := _inside(load_shape(_SCHEMAS[one]), route))]


def _inside(shape: Shape, route: Route) -> Shape | None:
    for step in route:
        form = shape.forms.get("array" if isinstance(step, int) else "object")
        if form is None:
            return None
        if isinstance(step, int):
            shape = form.items
        elif known := fixed_key(step, form):
            shape = known[1]
        elif form.entries:
            shape = form.entries
        else:
            return None
    return shape


def key_words(shape: Shape, typed: str) -> Iterator[Word]:
    if form := shape.forms.get("object"):
        names = [*(name for name, _ in form.properties.values()), *form.get("x-keys", ()), typed]
        for name, part in dict(filter(None, (fixed_key(one, form) for one in names))).items():
            doc = part.get("description", "")
            yield Word(name, "key", expected(part), doc, partial(_in_schema, name, doc))


def fixed_words(shape: Shape) -> Iterator[Word]:
    doc = shape.get("description", "")
    for type_, form in shape.forms.items():
        is_flag = type_ == "boolean" and next(iter(shape.forms)) != "string"
        for word in ("true", "false") if is_flag else form.choices.values():
            yield Word(word, "keyword", "", doc)


def _in_schema(key: str, doc: str) -> Place | None:
    """Many keys have one name, and are told apart by their descriptions."""
    sources = [shipped_source(path) for path in _SCHEMAS.values()]
    name, described = f'"({re.escape(key)})": {{', re.escape(json.dumps(doc, ensure_ascii=False))
    for pattern in (f"{name}[^{{}}]*{described}", f"({described})", name):
        for source in sources:
            if match := re.search(pattern, source.text):
                return source.place(*match.span(1))
    return None
