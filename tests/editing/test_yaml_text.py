import copy
import random
from pathlib import Path

import pytest
import yaml

from wkrules.editing import EditError, YamlText, apply, data_of


def edited(text, op, path, *value):
    document = YamlText(text)
    getattr(document, op)([int(s) if s.isdigit() else s for s in path.split(".")], *value)
    return document.text


LONG = "x" * 70

# fmt: off
CASES = [
    ("a: 1   # one\nb: 2\n", "set", "a", 3, "a: 3   # one\nb: 2\n"),
    ("a: '1'\n", "set", "a", 1, "a: '1'\n"),
    ("a: 'x'\n", "set", "a", "it's", "a: 'it''s'\n"),
    ("a: x", "set", "b", "y", "a: x\nb: y"),
    ("a:  # later\n", "set", "a", "no", 'a: "no"  # later\n'),
    ("Victory-Points: 1\n", "set", "victory_points", 2, "Victory-Points: 2\n"),
    ("# only\n", "set", "a.b", 1, "# only\na:\n  b: 1\n"),
    ("a:\n    b: 1\nc: 2\n", "set", "d.e", 1, "a:\n    b: 1\nc: 2\nd:\n    e: 1\n"),
    ("a:\n  b: 1\n\n# on c\nc: 2\n", "set", "a.d", 1, "a:\n  b: 1\n  d: 1\n\n# on c\nc: 2\n"),
    ("a:\n  b: 1\n\nc: 2\n", "set", "d", 1, "a:\n  b: 1\n\nc: 2\n\nd: 1\n"),
    ("a: 1\nb: 2\n\nc: 3\n", "set", "d.e", 1, "a: 1\nb: 2\n\nc: 3\n\nd:\n  e: 1\n"),
    ("a:\n  b: { x: 1 }\n", "set", "a.c", {"x": 2}, "a:\n  b: { x: 1 }\n  c: { x: 2 }\n"),
    ("a:\n  b:\n    x: 1\n", "set", "a.c", {"x": 2}, "a:\n  b:\n    x: 1\n  c:\n    x: 2\n"),
    ("a: {b: 1}  # c\n", "set", "a.d", "p, q", 'a: {b: 1, d: "p, q"}  # c\n'),
    ("a: {\n  b: 1  # c\n}\n", "set", "a.d", 2, "a: {\n  b: 1,  # c\n  d: 2\n}\n"),
    ('{"a": "b"}\n', "set", "c", "d", '{"a": "b", "c": "d"}\n'),
    ("a: {b}\n", "set", "a.b", 1, "a: {b: 1}\n"),
    (f"a: {{b: {LONG}}}  # c\n", "set", "a.d", {"e": "y" * 30},
     f"a:  # c\n  b: {LONG}\n  d: {{e: {'y' * 30}}}\n"),
    ("a: |  # c\n    x\n    y\n\nb: 1\n", "set", "a", "x\nz\n",
     "a: |  # c\n    x\n    z\n\nb: 1\n"),
    ("a: x  # c\n", "set", "a", "y\nz\n", "a: |  # c\n  y\n  z\n"),
    ("a: >-\n  old\n", "set", "a", f"{LONG} {LONG}", f"a: >-\n  {LONG}\n  {LONG}\n"),
    ("a:\n  b: 1  # c\n  d: 2\n", "set", "a", {"b": 1, "e": 3}, "a:\n  b: 1  # c\n  e: 3\n"),
    ("a:\n- x\n", "insert", "a", "y", "a:\n- x\n- y\n"),
    ("a:\n- x\n", "insert", "b", {"c": [1]}, "a:\n- x\nb:\n- c: [1]\n"),
    ("a: x  # c\n", "insert", "a", "y", "a: [x, y]  # c\n"),
    ("a: 1\nb: 2  # c\nd: 3\n", "remove", "b", 0, "a: 1\n# c\nd: 3\n"),
    ("a: 1\n\nb:\n  c: 2\n\nd: 3\n", "remove", "b.c", 1, "a: 1\n\nd: 3\n"),
    ("a:\n  b: 1\n", "remove", "a.b", 0, "a: {}\n"),
    ("a: [x, y, z]\n", "remove", "a.1", 0, "a: [x, z]\n"),
    ("a: {\n  b: 1, c: 2,\n  d: 3}\n", "remove", "a.d", 0, "a: {\n  b: 1, c: 2}\n"),
    ("a:\n  - b: 1\n    c: 2\n", "remove", "a.0.b", 0, "a:\n  - c: 2\n"),
    ("'a': 1  # c\n", "rename", "a", "b", "'b': 1  # c\n"),
    ("a: &x {b: 1}\nc: *x\n", "set", "c.d", 2, "a: &x {b: 1}\nc: {b: 1, d: 2}\n"),
    ("a: &x {b: 1}\nc:\n  <<: *x\n", "set", "c.b", 2, "a: &x {b: 1}\nc:\n  <<: *x\n  b: 2\n"),
    ("a: &unused 1\n", "set", "a", 2, "a: &unused 2\n"),
    ("🐢: 漢\nb: 1\n", "set", "b", 2, "🐢: 漢\nb: 2\n"),
]
# fmt: on


@pytest.mark.parametrize(("text", "op", "path", "value", "expected"), CASES)
def test_only_what_must_change_does(text, op, path, value, expected):
    assert edited(text, op, path, value) == expected


@pytest.mark.parametrize(
    ("text", "op", "path", "value", "words"),
    [
        ("a: &x {b: 1}\nc: *x\n", "set", "a.b", 2, "anchor"),
        ("a: &x {b: 1}\nc: *x\n", "remove", "a", 0, "anchor"),
        ("a: &x {b: 1}\nc: {<<: *x, d: 2}\n", "remove", "c.b", 0, "merge"),
        ("a: 1\nb: 2\n", "rename", "a", "B", "already"),
        ("a: 1\n", "set", "a.b", 2, "not a mapping"),
        ("a: [1]\n", "set", "a.3", 2, "no `a.3`"),
        ("a: [1\nb: 2\n", "set", "b", 2, "Mend this first: line 1"),
        ("- a\n", "set", "b", 2, "top of this file"),
    ],
)
def test_what_cannot_be_done_is_refused(text, op, path, value, words):
    with pytest.raises(EditError, match=words):
        edited(text, op, path, value)


@pytest.mark.parametrize(
    "command",
    [
        None,
        {"op": "sett"},
        {"op": "set", "path": [], "value": 1},
        {"op": "set", "path": ["a"]},
        {"op": "set", "path": ["a"], "value": "\ud800"},
        {"op": "paint", "hexes": "B2", "terrain": "forest"},
        {"op": "paint", "hexes": ["B2"], "terrain": "forest"},
        {"op": "batch", "commands": [{"op": "set", "path": ["a"], "value": 2}, {}]},
    ],
)
def test_a_bad_command_is_refused(command, tmp_path):
    with pytest.raises(EditError):
        apply(Path(tmp_path, "a.yaml"), "a: 1\n", command)


AWKWARD = """\
# 1
top:   # 2
    plain: word  # 3
    "quoted": 'a # b'
    flow: { a: 1, b: [x, y],  # 4
       c: {d: e},
       # 5
       f: g, }
    list:
    - one  # 6
    -   k: v
        # 7
        l: [ ]
    - - p
      - q

    text: |  # 8
      # not a comment
      more
    wrapped: two
      lines
rows: [
  a,  # 9
  b  # 10
  , c
]
last: >-
  folded words"""
WORDS = [
    "w",
    "",
    " pad ",
    "a: b",
    "#",
    "- x",
    "null",
    "{",
    "two\nlines\n",
    " in\nset",
    "\t",
    "é'\"",
]


def places(data, path=()):
    inner = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in inner:
        yield data, (*path, key)
        if isinstance(value, (dict, list)):
            yield from places(value, (*path, key))


def any_value(rng, depth=2):
    kind, count = rng.randrange(4 if depth else 1), rng.randrange(3)
    if kind == 2:
        return [any_value(rng, depth - 1) for _ in range(count)]
    return (
        {f"k{n}": any_value(rng, depth - 1) for n in range(count)}
        if kind == 3
        else rng.choice(WORDS)
    )


def edit_awkward_text(seed):
    rng, document = random.Random(seed), YamlText(AWKWARD + "\n")
    model = data_of(document.text)
    for number in range(8):
        holder, path = rng.choice([*places(model)])
        value, kind = any_value(rng), rng.randrange(3)
        if kind == 0 and len(path) > 1:
            document.remove(path)
            del holder[path[-1]]
        elif kind == 1 and isinstance(holder, list):
            document.insert(path[:-1], value, path[-1])
            holder.insert(path[-1], copy.deepcopy(value))
        else:
            path = (*path[:-1], f"new{number}") if kind == 1 else path
            document.set(path, value)
            holder[path[-1]] = copy.deepcopy(value)
    assert yaml.load(document.text, yaml.BaseLoader) == model
    assert all(f"# {number}\n" in document.text for number in range(1, 11))


def test_random_edits_to_awkward_text_keep_its_meaning_and_comments():
    for seed in range(20):
        edit_awkward_text(seed)
