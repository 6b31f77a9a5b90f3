import json

import pytest

from wkrules import shipped
from wkrules.documents import InvalidFile, Problems, Source, read_document, syntax

TEXT = {"type": "string"}


def closed(properties, **more):
    return {"type": "object", "properties": properties, "additionalProperties": False, **more}


def named(entry, **more):
    return {"type": "object", "additionalProperties": entry, **more}


PACK = {
    "$defs": {
        "count": {"type": "integer", "minimum": 1, "maximum": 9},
        "rating": {**TEXT, "pattern": "^[A-C][1-6]$", "x-expected": "a rating such as B2"},
        "block": closed(
            {
                "unit": {**TEXT, "description": "The kind of block."},
                "at": TEXT,
                "steps": {"$ref": "#/$defs/count", "maximum": 4},
                "combat": {"$ref": "#/$defs/rating"},
                "hidden": {"type": "boolean"},
                "phase": {"enum": ["move", "build-up"]},
            },
            required=["unit"],
            **{"if": {"properties": {"phase": {"const": "move"}}, "required": ["phase"]}},
            then={"required": ["at"]},
        ),
    }
}
SCENARIO = closed(
    {
        "format": {"type": "integer", "minimum": 1, "maximum": 1},
        "name": TEXT,
        "blocks": named(
            {"$ref": "pack.schema.json#/$defs/block"}, propertyNames={"pattern": "^\\S+$"}
        ),
        "teams": named(closed({"name": {**TEXT, "maxLength": 5}}), maxProperties=2),
        "orders": {"type": "array", "items": TEXT},
        "dice": {
            "type": "array",
            "minItems": 2,
            "items": {"$ref": "pack.schema.json#/$defs/count"},
        },
        "either": {
            "anyOf": [
                {"type": "integer", "minimum": 0},
                {"type": "boolean"},
                {"enum": ["all"]},
                {"type": "array", "items": {"$ref": "#/properties/either"}},
                {"$ref": "pack.schema.json#/$defs/block"},
            ]
        },
        "battle": closed(
            {"at": TEXT},
            patternProperties={"^round [0-9]+$": {"type": "array", "items": TEXT}},
            **{"x-keys": ["round 1"]},
        ),
    },
    required=["format"],
)


@pytest.fixture(scope="session")
def small_schemas(tmp_path_factory):
    folder = tmp_path_factory.mktemp("schemas")
    (folder / "pack.schema.json").write_text(json.dumps(PACK))
    (folder / "scenario.schema.json").write_text(json.dumps(SCENARIO))
    return folder


@pytest.fixture(params=[syntax.LOADER, syntax.PythonLoader], ids=["default", "python"])
def read(request, monkeypatch, small_schemas):
    """Reads text, with libyaml and without, giving the table (None if refused) and the errors."""
    monkeypatch.setattr(shipped, "SCHEMAS", small_schemas)
    monkeypatch.setattr(syntax, "LOADER", request.param)

    def read(text, head="format: 1\n"):
        problems = Problems()
        try:
            table = read_document(Source("s.yaml", head + text), "scenario", problems)
        except InvalidFile as error:
            return None, error.problems
        return table, problems.errors

    return read
