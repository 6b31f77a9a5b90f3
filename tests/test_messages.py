"""The code and the files of messages agree, even in sentences that no other test reaches."""

import ast
import re
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

import javascript
import pytest

import wkrules
from wkrules.messages import Message, english

PACKAGE = Path(wkrules.__file__).parent
ID_POSITION = {"Message": 0, "refuse": 1}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@cache
def modules():
    paths = sorted(PACKAGE.rglob("*.py"))
    return {path.relative_to(PACKAGE): ast.parse(path.read_text("utf-8")) for path in paths}


def ids_in(node, scope):
    """The ids that an expression may give. An f-string gives every id that it fits."""
    match node:
        case ast.Constant(value=str(id_)):
            return [id_]
        case ast.IfExp():
            return ids_in(node.body, scope) + ids_in(node.orelse, scope)
        case ast.JoinedStr():
            parts = (re.escape(p.value) if type(p) is ast.Constant else r"\w+" for p in node.values)
            pattern = "".join(parts)
            return [id_ for id_ in english() if re.fullmatch(pattern, id_)] or [ast.unparse(node)]
        case ast.Name():
            return [id_ for value in assigned(node, scope) for id_ in ids_in(value, scope)]
    return []


def assigned(name, scope):
    """What a variable was given since it was last read."""
    uses = (n for n in ast.walk(scope) if isinstance(n, ast.Name) and n.id == name.id)
    earlier = (n.lineno for n in uses if isinstance(n.ctx, ast.Load) and n.lineno < name.lineno)
    since = max(earlier, default=0)
    return [
        node.value
        for node in ast.walk(scope)
        if isinstance(node, ast.Assign) and since < node.lineno < name.lineno
        if ast.unparse(node.targets[0]) == name.id
    ]


def calls(node, scope=None):
    """Each id that a message is made with, its line, and the names of the values given."""
    scope = node if scope is None or isinstance(node, FUNCTIONS) else scope
    if isinstance(node, ast.Call):
        at = ID_POSITION.get(getattr(node.func, "id", getattr(node.func, "attr", None)))
        if at is not None and at < len(node.args):
            for id_ in ids_in(node.args[at], scope):
                yield id_, node.lineno, {keyword.arg for keyword in node.keywords}
    for child in ast.iter_child_nodes(node):
        yield from calls(child, scope)


def values_named(entry):
    if isinstance(entry, str):
        return {name for _, name, _, _ in Formatter().parse(entry) if name}
    return {"count"}.union(*map(values_named, entry))


@cache
def all_calls():
    """By file: those of the Python, and of the pages."""
    found = {path: calls(tree) for path, tree in modules().items()}
    found |= {name: javascript.calls(code) for name, code in javascript.pages("js").items()}
    found |= {name: javascript.html_calls(h) for name, h in javascript.pages("html").items()}
    return {name: list(made) for name, made in found.items()}


def faults(made):
    for id_, line, given in made:
        if id_ not in english():
            yield f"{line}: no message {id_}"
        elif None not in given and (missing := values_named(english()[id_]) - given):
            yield f"{line}: {id_} lacks {', '.join(sorted(missing))}"


def test_every_message_exists_and_is_given_its_values():
    assert [f"{path}:{fault}" for path, made in all_calls().items() for fault in faults(made)] == []


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("Message('combat.fly')", "no message combat.fly"),
        ("refuse('rule', 'combat.pass' if a else 'ending.lost')", "combat.pass lacks block"),
        ("Message('combat.hit', block=b)", "combat.hit lacks count"),
        ("id_ = 'combat.rout'\nMessage(id_)", "combat.rout lacks block"),
        ("Message(f'nowhere.{kind}')", "no message f'nowhere.{kind}'"),
    ],
)
def test_a_faulty_call_is_found(code, fault):
    assert [found.split(": ")[1] for found in faults(calls(ast.parse(code)))] == [fault]


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("h('p', {}, t('combat.fly'))", "no message combat.fly"),
        ("t(a ? 'ending.lost' : 'combat.pass')", "combat.pass lacks block"),
        ("rich('combat.hit', { block, other: count })", "combat.hit lacks count"),
        ("t(`nowhere.${kind}`)", "no message `nowhere.${kind}`"),
    ],
)
def test_a_faulty_call_in_a_page_is_found(code, fault):
    assert [found.split(": ")[1] for found in faults(javascript.calls(code))] == [fault]


def test_every_message_is_used():
    used = {id_ for made in all_calls().values() for id_, _, _ in made}
    nodes = (node for tree in modules().values() for node in ast.walk(tree))
    in_tables = {node.value for node in nodes if isinstance(node, ast.Constant)}
    in_tables.update(*map(javascript.strings, javascript.pages("js").values()))
    assert english().keys() - used - in_tables == set()


def test_no_id_is_in_two_files():
    ids = Counter(
        f"{table}.{key}"
        for path in (PACKAGE / "messages").glob("*.toml")
        for table, entries in tomllib.loads(path.read_text("utf-8")).items()
        for key in entries
    )
    assert ids.keys() == english().keys()
    assert [id_ for id_, count in ids.items() if count > 1] == []


def test_an_entry_is_a_sentence_or_a_pair_and_closes_its_bold():
    for id_, entry in english().items():
        assert isinstance(entry, str) or len(entry) == 2, id_
        for sentence in [entry] if isinstance(entry, str) else entry:
            assert sentence.count("*") % 2 == 0, id_


def test_plurals_lists_and_owners_are_written_in_english():
    assert [str(Message("name.steps", count=n)) for n in range(3)] == [
        "0 steps",
        "1 step",
        "2 steps",
    ]
    assert str(Message("briefing.team", side="x", allies="abc")).endswith("a, b and c")
    assert str(Message("ending.explained", verdict="A.", reasons=["B.", "C."])) == "A. B. C."
    assert str(Message("note.all", notes=["好。", "Yes.", "好！", "好。"])) == "好。Yes. 好！好。"
    assert "red's " in str(Message("name.hidden", player="red"))
    assert "raiders' " in str(Message("name.hidden", player="raiders"))
