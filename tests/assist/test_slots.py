"""Each key that the schemas call text has a slot, or is known to hold no id or effect."""

from wkrules import shipped
from wkrules.assist.slots import slot_at
from wkrules.documents.shapes import load_shape

FREE = {"name", "text", "colour", "symbol", "combat", "suit", "pattern", "id", "version", "needs"}
DECLARED = {"values", "default", "phases", "rule", "unset"}
"""Words that the entry itself brings in, and paths of its keys."""


def text_routes(shape, route=()):
    for type_, form in shape.forms.items():
        if type_ == "string" and not form.choices:
            yield route
        elif type_ == "array":
            yield from text_routes(form.items, route)
        elif type_ == "object":
            for name, part in form.properties.values():
                if name not in ("content", "patch", "chapters"):  # These repeat the rest.
                    yield from text_routes(part, (*route, name))
            if form.entries:
                yield from text_routes(form.entries, (*route, "any"))


def test_no_key_of_the_schemas_is_forgotten():
    shapes = [load_shape(shipped.SCHEMAS / f"{kind}.schema.json") for kind in ("pack", "scenario")]
    routes = {route for shape in shapes for route in text_routes(shape)}
    assert ("spells", "any", "effect") in routes
    bare = [
        [k for k in one if k not in ("add", "remove")] for one in routes if not slot_at(one).holds
    ]
    assert not ["/".join(keys) for keys in bare if keys[-1] not in FREE | DECLARED]
