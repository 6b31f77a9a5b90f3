"""Every key, misspelt in turn, is caught at its line with the right suggestion and nothing else."""

import json
import random
import re
import shutil
from contextlib import suppress
from copy import deepcopy
from functools import cache
from itertools import count

import pytest
import yaml
from inputs.command import wkrules, written
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from wkrules import shipped
from wkrules.content.kinds import SECTIONS
from wkrules.content.targets import kind_by_keys
from wkrules.documents import DISK
from wkrules.scenario.checking import find_targets, problems_of

SCHEMAS = {
    path.name: json.loads(path.read_text("utf-8")) for path in shipped.SCHEMAS.glob("*.json")
}
RICH = [
    "scenarios/games/raid.yaml",
    "scenarios/rules/game-whole-campaign.yaml",
    "content/armies/amazons.yaml",
    "content/house-rules/pay-wagon.yaml",
    "content/house-rules/uprising.yaml",
]
SLIPS = [
    lambda key: key[0] + key[2] + key[1] + key[3:],
    lambda key: key[:2] + key[1:],
    lambda key: key[:2] + key[3:],
    lambda key: key[0] + "q" + key[2:],
]
# Under these, the author makes the keys up, so there is no wrong way to spell them.
NAMING = {*SECTIONS, "players", "regions", "figures", "choose", "actions", "shared"}


def keys(node, path=()):
    """Each key's node, with the keys that lead to it."""
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield key, path
            yield from keys(value, (*path, key.value))
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from keys(item, path)


def is_made_up(path):
    if path[-2:-1] == ("patch",) or not path:
        return False
    if path[0] == "players" and len(path) == 3:
        return path[-1] in ("blocks", "artifacts")
    return path[-1] in NAMING or path[-1] in ("cities", "edges")


def misspellings(text):
    """The text with one key wrong, that key, and its line."""
    done, turns = set(), count()
    for key, path in keys(yaml.compose(text)):
        word, at = key.value, key.start_mark.index
        kind = (path[:1], len(path), word if len(path) < 2 or path[-1] != "blocks" else "")
        is_hex = word[0].isupper()
        if is_made_up(path) or is_hex or kind in done or key.style or word == "<<":
            continue
        done.add(kind)
        wrong = SLIPS[next(turns) % len(SLIPS) if len(word) > 3 else 1](word)
        if wrong != word:
            yield text[:at] + wrong + text[at + len(word) :], word, key.start_mark.line + 1


def errors_of(path):
    (target,), _ = find_targets([str(path)])
    return [problem for problem in problems_of(target) if problem.severity == "error"]


@pytest.mark.parametrize("name", RICH)
@pytest.mark.thorough
def test_each_key_misspelt(name, tmp_path):
    shutil.copy(shipped.SCENARIOS / "rules" / "drill.yaml", tmp_path)
    text, missed = (shipped.CONTENT.parent / name).read_text("utf-8"), []
    assert not errors_of(written(tmp_path, text))
    cases = list(misspellings(text))
    for changed, word, line in cases:
        found = errors_of(written(tmp_path, changed))
        if [(p.place.line, p.hint) for p in found] != [(line, f"did you mean `{word}`?")]:
            missed.append(f"{word} at {line}: " + "\n".join(p.render() for p in found[:3]))
    assert len(cases) > 8 and not missed, "\n\n".join(missed)


def described_keys(schema, path=""):
    if isinstance(schema, list):
        for part in schema:
            yield from described_keys(part, path)
    elif isinstance(schema, dict):
        for word, part in schema.items():
            if word in ("properties", "patternProperties"):
                for key, inner in part.items():
                    yield f"{path}/{key}", inner.get("description")
                    yield from described_keys(inner, f"{path}/{key}")
            elif word not in ("if", "then", "else"):
                yield from described_keys(part, f"{path}/{word}")


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_schema_is_valid_and_describes_every_key(name):
    Draft202012Validator.check_schema(SCHEMAS[name])
    found = dict(described_keys(SCHEMAS[name]))
    assert found and not [key for key, words in found.items() if not words]


class EditorLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """Editors read YAML 1.2, where `on` and `no` are text, and every key as text."""

    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


EditorLoader.add_constructor(
    "tag:yaml.org,2002:bool",
    lambda _, node: {"true": True, "false": False}.get(node.value.lower(), node.value),
)


@cache
def editor_errors():
    registry = Registry().with_resources((n, Resource.from_contents(s)) for n, s in SCHEMAS.items())
    faults = []
    for path in [*DISK.yaml_files(shipped.CONTENT), *DISK.yaml_files(shipped.SCENARIOS)]:
        data = yaml.load(path.read_text("utf-8"), EditorLoader)
        is_pack = kind_by_keys(list(data)) != "scenario"
        schema = SCHEMAS[f"{'pack' if is_pack else 'scenario'}.schema.json"]
        errors = Draft202012Validator(schema, registry=registry).iter_errors(data)
        faults += [(path.name, error.json_path) for error in errors]
    return faults


def test_an_editor_accepts_the_shipped_files():
    assert not editor_errors()


def test_mistakes_of_every_kind_come_in_one_go(tmp_path):
    mistakes = {
        "name: Skirmish": "nmae: Skirmish",
        "cost: 4": "cost: four",
        "[wizard]": "[wizrd]",
        "strike(": "strke(",
        ". . f .\n     .": ". . f ?\n     .",
        "home: blue": "home: bleu",
        "B1-C1": "B1-D1",
        "sorcerer, at: A1": "sorcerer, at: A9",
        "at: C1, steps: 4": "at: B3, steps: 4",
        "move mage": "move mgae",
        "retreat grunt": "retret grunt",
        "gold: 2": "glod: 2",
    }
    path = written(tmp_path, changes=mistakes)
    text, result = path.read_text("utf-8"), wkrules("check", "--json", path)
    lines = sorted(text.count("\n", 0, text.index(new)) + 1 for new in mistakes.values())
    assert [problem["line"] for problem in json.loads(result.stdout)["problems"]] == lines


def mutated(text, rng):
    """The document with a few of its nodes deleted, swapped or of another type."""
    data, slots = yaml.load(text, EditorLoader), []

    def gather(value):
        for key in value if isinstance(value, dict) else range(len(value)):
            slots.append((value, key))
            if isinstance(value[key], (dict, list)):
                gather(value[key])

    gather(data)
    for (holder, key), (other, where) in (rng.sample(slots, 2) for _ in range(rng.randint(1, 3))):
        with suppress(LookupError):
            old, new = holder[key], deepcopy(other[where])
            odd = [None, [], {}, "", 0, -1, True, "x", "A1", [old], {"add": old}, {"remove": old}]
            how = rng.randrange(4)
            if how == 0:
                del holder[key]
            elif how == 1 and isinstance(holder, dict):
                holder[str(where)] = holder.pop(key)
            else:
                holder[key] = new if how == 2 else rng.choice(odd)
    return yaml.safe_dump(data, sort_keys=False)


@pytest.mark.parametrize("name", RICH)
def test_mutated_files_never_crash(name, tmp_path):
    shutil.copy(shipped.SCENARIOS / "rules" / "drill.yaml", tmp_path)
    text, rng = (shipped.CONTENT.parent / name).read_text("utf-8"), random.Random(name)
    results = [wkrules("check", written(tmp_path, mutated(text, rng))) for _ in range(4)]
    assert all(r.exit_code == 0 or re.search(r"yaml:\d+:\d+: error", r.stderr) for r in results)
