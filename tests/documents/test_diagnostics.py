import pickle

import pytest

from wkrules.documents import (
    InvalidFile,
    Place,
    Problem,
    Problems,
    Source,
    did_you_mean,
    excerpt,
    fold,
    printable,
    suggest,
)

SOURCE = Source("s.yaml", "one\n弓手:\tx\n")
KEYS = ["at", "unit", "steps", "owner", "name"]


def test_a_problem_renders_like_a_compiler_message():
    problem = Problem(Place(SOURCE, 2, 5), "bad", "mend", notes=((Place(SOURCE, 1, 2), "see"),))
    assert problem.render().split("\n") == [
        "s.yaml:2:5: error: bad",
        "  弓手:    x",
        "           ^",
        "hint: mend",
        "s.yaml:1:2: note: see",
        "  one",
        "   ^",
    ]
    assert problem.as_json()["notes"] == [
        {"file": "s.yaml", "line": 1, "column": 2, "end_line": 1, "end_column": 2, "message": "see"}
    ]


def test_a_long_line_is_windowed():
    line, caret = excerpt(Source("s", "a" * 900 + "@" + "b" * 900).place(900)).split("\n")
    assert len(line) < 130
    assert line.index("@") == caret.index("^")


def test_printable():
    assert printable("a\x1b[2J\n\u202e渡") == "a\\x1b[2J\\n\\u202e渡"


def test_problems_are_sorted_and_reported_once():
    problems = Problems()
    problems.warn(None, "odd")
    problems.check()
    for line in (2, 1, 2):
        problems.error(Place(SOURCE, line, 1), "bad")
    with pytest.raises(InvalidFile) as caught:
        problems.check()
    assert [problem.place.line for problem in caught.value.problems] == [1, 2]
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    assert [warning.render() for warning in problems.warnings] == ["warning: odd"]


def test_fold():
    assert fold("\uff21rch-Mage") == "arch_mage"


@pytest.mark.parametrize(
    ("word", "meant"),
    [("ta", "at"), ("att", "at"), ("a", "at"), ("stpes", "steps"), ("UNT", "unit"), ("gold", None)],
)
def test_suggest(word, meant):
    assert suggest(word, KEYS) == meant


def test_did_you_mean():
    assert did_you_mean("nmae", KEYS) == "did you mean `name`?"
    assert did_you_mean("zzz", KEYS[:2]) == "expected one of: at, unit"
    assert did_you_mean("zzz", map(str, range(50))).endswith("19 and 30 more")
    assert did_you_mean("zzz", []) == ""
