"""All that a user's program, pack or scenario can name, a line each.

Run this file to add what is new to promised.txt. It never takes a line out.
"""

import inspect
import json
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

import wkrules
from wkrules import engine, shipped
from wkrules.cli import COMMANDS, main
from wkrules.content.packs import shipped_packs
from wkrules.documents import Problems
from wkrules.effects.vocabulary import REQUIRED
from wkrules.engine import SHAPES, VOCABULARY, codec, rule_ids
from wkrules.engine.model.events import KINDS
from wkrules.scenario.loading import load_content
from wkrules.web.app import ROUTES

PROMISED = Path(__file__).with_name("promised.txt")
_PARTS = [engine.BlockView, engine.CityView, engine.ArtifactView, engine.BattleView]
_PARTS += [engine.Option, engine.HexsideUse, engine.Overstacked, engine.PendingSpell, engine.Price]
REPORTS = [
    "run game-whole-campaign",
    "check duel no-such-file.yaml",
    "odds -a goblin -d ranger --battles 5",
    "fuzz combat-fire --games 1 --jobs 1",
    "simulate combat-fire --games 2 --jobs 1 --bot random --csv {folder}/games.csv",
    "simulate combat-fire --games 2 --jobs 1 --bot random --until 50 --vary rounds=1,2",
    "replay {save}",
    "list units",
    "show troll",
]
# The keys inside these are an author's names.
BY_NAME = {
    "more_hexsides",
    "cycles",
    "scores",
    "set",
    "strength",
    "won_by",
    "taken_by",
    "sides",
    "terrain",
    "hexsides",
    "sites",
    "cities",
    "pools",
    "rolls",
}
BY_NAME |= {"battles", "variables"}


def call(name, positional, required, keywords=()):
    """The first line changes if a call that worked would lack an argument."""
    yield f"{name}({', '.join(required)})"
    yield from (f"{name} takes {word} at {at}" for at, word in enumerate(positional, 1))
    yield from (f"{name} takes {word}" for word in keywords)


def function(name, thing):
    given = [p for p in inspect.signature(thing).parameters.values() if p.name != "self"]
    positional = [p.name for p in given if p.kind is p.POSITIONAL_OR_KEYWORD]
    required = [p.name for p in given if p.default is p.empty]
    return call(name, positional, required, [p.name for p in given if p.kind is p.KEYWORD_ONLY])


def python():
    for thing in [*(getattr(wkrules, name) for name in wkrules.__all__), *_PARTS]:
        if inspect.isfunction(thing):
            yield from function(thing.__name__, thing)
        elif inspect.isclass(thing):
            yield thing.__name__
            members = [field.name for field in fields(thing)] if is_dataclass(thing) else []
            members += getattr(thing, "_fields", ())
            for part in thing.__mro__ if thing is wkrules.Sandbox else (thing,):
                members += [*inspect.get_annotations(part), *vars(part)]
            for member in members:
                name, value = f"{thing.__name__}.{member}", getattr(thing, member, None)
                if not member.startswith("_"):
                    yield from function(name, value) if callable(value) else [name]


def commands():
    for name in COMMANDS:
        for parameter in main.get_command(None, name).params:
            yield from (f"{name} {word}" + "!" * parameter.required for word in parameter.opts)


def paths(data, prefix=""):
    if isinstance(data, list):
        for item in data:
            yield from paths(item, prefix)
    elif isinstance(data, dict):
        for key, value in data.items():
            yield prefix + key
            if key not in BY_NAME:
                yield from paths(value, f"{prefix}{key}.")


def reports():
    save = Path(__file__).parents[1] / "scenario" / "format-1.save.json"
    with TemporaryDirectory() as folder:
        for line in REPORTS:
            words = [word.format(folder=folder, save=save) for word in line.split()]
            printed = CliRunner().invoke(main, [*words, "--json"], catch_exceptions=False).stdout
            yield from (f"{words[0]} {path}" for path in paths(json.loads(printed)))
        columns = Path(folder, "games.csv").read_text("utf-8-sig").splitlines()[0]
        yield from (f"simulate column {name}" for name in columns.split(","))


def language():
    yield from (f"value {name}" for name in VOCABULARY.values)
    yield from (f"property {owner}.{name}" for owner, name in VOCABULARY.properties)
    for name, one in VOCABULARY.functions.items():
        required = [p.name for p in one.parameters if p.default is REQUIRED]
        yield from call(name, [p.name for p in one.parameters], required)
    for kind in ("questions", "orders", "events"):
        for name, hook in getattr(VOCABULARY, kind).items():
            yield f"{kind[:-1]} {name}"
            yield from (f"{kind[:-1]} {name} gives {word}" for word in hook.given)


def saved():
    """The tags, fields and stages of a saved state."""
    for tag, kind in codec.CLASSES.items():
        yield f"tag {tag}"
        names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
        yield from (f"{tag} has {name}" for name in names)
        yield from (f"{tag} stage {stage}" for stage in getattr(kind, "stages", ()))


def keys(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    for part in schema.values() if isinstance(schema, dict) else schema:
        if isinstance(part, (dict, list)):
            yield from keys(part)


def content():
    yield from (f"pack {name}" for name in shipped_packs())
    yield from (f"game {path.stem}" for path in (shipped.SCENARIOS / "games").glob("*.yaml"))
    yield from (f"game {path.stem}" for path in (shipped.SCENARIOS / "campaigns").glob("*.yaml"))
    catalogue, rules = load_content(["catalogue", "tiles"], Problems())
    yield from (f"{entry.kind} {entry.full_id}" for entry in catalogue.entries)
    yield from (f"rule {rule}" for rule in rule_ids(rules))


@cache
def surface():
    parts = {
        "python": python(),
        "command": commands(),
        "report": reports(),
        "route": (f"{min(route.methods)} {route.path}" for route in ROUTES),
        "order": (f"{verb} {shape}" for verb, shape in SHAPES.items()),
        "event": KINDS,
        "state": saved(),
        "effects": language(),
        "content": content(),
    }
    for path in shipped.SCHEMAS.glob("*.schema.json"):
        parts[path.name.partition(".")[0]] = keys(json.loads(path.read_text("utf-8")))
    return {f"{kind}: {line}" for kind, lines in parts.items() for line in lines}


def promised():
    return set(PROMISED.read_text("utf-8").splitlines())


if __name__ == "__main__":
    PROMISED.write_text("".join(f"{line}\n" for line in sorted(surface() | promised())), "utf-8")
