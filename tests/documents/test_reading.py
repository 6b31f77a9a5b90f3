import pickle

import pytest

from wkrules.documents import Source, Text, nodes, top_keys


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("orders: [no, on, 0101, ~, 1.50]", ["no", "on", "0101", "~", "1.50"]),
        ('dice: ["3", 04]', [3, 4]),
        ("either: [Yes, off, 0, ALL, [2]]", [True, False, 0, "all", [2]]),
        ("Blocks: {No: {UNIT: A, phase: Build_Up}}", {"No": {"unit": "A", "phase": "build-up"}}),
        ("battle: {Round 2: [x], round 3: , at: }", {"round 2": ["x"]}),
        ("teams:\n  red:\n  blue: ~", {"red": {}, "blue": {}}),
        ("name:\tFord\t# tabs between words\n\t\n\t# and before a comment", "Ford"),
        ("name: |\n  a\n  \tb\n", "a\n b\n"),
        ("orders: [\n\ta,\n\tb]", ["a", "b"]),
        ("orders: [Who?, a ? b]", ["Who?", "a ? b"]),
        ("name: x\n---\n", "x"),
        ("orders: [smile :), (a), 'f(a, b)']", ["smile :)", "(a)", "f(a, b)"]),
        (
            "blocks:\n  a: &a {unit: x, steps: 2, at: A1}\n  b: {<<: [*a], Steps: 3, at: }",
            {"a": {"unit": "x", "steps": 2, "at": "A1"}, "b": {"unit": "x", "steps": 3}},
        ),
    ],
)
def test_the_schema_decides_types(read, text, value):
    table, errors = read(text)
    assert errors == []
    assert repr(list(table.values())) == repr([1, value])


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("blocks: {a: {unit: x, stpes: 3}}", "2:23", "did you mean `steps`?"),
        ("blocks: {a: {unti: x}}", "2:14", "did you mean `unit`?"),
        ("blocks: {a: {unit:x}}", "2:14", "space after the colon"),
        ("blocks: {a: {unit: x, zzz: 1}}", "2:23", "expected one of: unit, at, steps"),
        ("battle:\n  ruond 3: [x]", "3:3", "did you mean `round 3`?"),
        ("blocks: {a: {unit: x, steps: 5}}", "2:30", "`steps` must be at most 4, not 5"),
        ("blocks: {a: {unit: x, steps: 0}}", "2:30", "at least 1"),
        ("blocks: {a: {unit: x, steps: 1.5}}", "2:30", "must be a whole number, not `1.5`"),
        ("blocks: {a: {unit: x, combat: Z}}", "2:31", "must be a rating such as B2"),
        ("blocks: {a: {unit: x, phase: mvoe}}", "2:30", "did you mean `move`?"),
        ("blocks: {a: {unit: x, phase: move}}", "2:10", "`a` needs `at`"),
        ("blocks: {a: {unit: x, hidden: 1}}", "2:31", "true or false"),
        ("blocks: {a: {at: A1}}", "2:10", "The kind of block."),
        ("blocks: {a: {unit: }}", "2:14", "`unit` is empty"),
        ("blocks: {a b: {unit: x}}", "2:10", "this name must be"),
        ("teams: {a: {name: toolong}}", "2:19", "limit is 5"),
        ("teams: {a: , b: , c: }", "2:1", "3 entries"),
        ("dice: [1]", "2:7", "at least 2 entries"),
        ("dice: [1, x]", "2:11", "an entry of `dice` must be a whole number"),
        ("dice: [1, " + "9" * 5000 + "]", "2:11", "limit"),
        ("either: -1", "2:9", "at least 0"),
        ("either: some", "2:9", "a whole number or true or false or one of all"),
        ("either: {unit: x, steps: 7}", "2:26", "at most 4"),
        ("orders: go", "2:9", "must be a list"),
        ("orders:\n  -\n  - a", "3:4", "is empty"),
        ("teams: {a-b: , A_B: }", "2:16", "s.yaml:2:9: note: it is first given here"),
        ("teams:\n\ta:", "3:1", "tab"),
        ("teams:\n  a:\n    name: x\n\tb:\n    name: y", "5:1", "tab"),
        ("battle:\n  at: |\n\ta", "4:1", "tab"),
        ("name: a: b", "2:8", "in quotes"),
        ("blocks: {a: {unit: a: b}}", "2:21", "in quotes"),
        ("orders:\n  - say: hello", "3:5", "in quotes"),
        ("blocks: {a: {unit: f(a, g(b, b), b), at: A1}}", "2:20", "in quotes"),
        ("orders: [f(a, b), c]", "2:10", "in quotes"),
        ("teams: {a: {name: Hi, there}}", "2:23", "in quotes"),
        ("name: @a", "2:7", "cannot start with `@`"),
        ('name: "a', "2:7", "never closed"),
        ('name: "a\\qb"', "2:9", "backslash"),
        ('name: "a\\UFFFFFFFF"', "2:9", "backslash"),
        ("orders: [a\nname: b", "2:9", "`[` is not closed"),
        ("name: a\nwords\ndice: [1, 2]", "3:1", "expected `key: value`"),
        ("teams:\n    a:\n  b:", "4:3", "indentation"),
        ("name: a\x1b", "2:8", "U+001B"),
        ("---\nname: b", "3:1", "second document"),
        ("name: !!python/name:os.getcwd x", "2:7", "`!!python/name:os.getcwd`"),
        ("name: *a", "2:7", "no anchor"),
        ("either: &a [*a]", "2:13", "inside the value it names"),
        ("teams: {<<: a}", "2:9", "merges mappings only"),
        ("teams: {[a]: }", "2:9", "a key must be a word"),
    ],
    ids=lambda value: value[:30],
)
def test_one_mistake_gives_one_located_error(read, text, place, words):
    _, errors = read(text)
    assert [str(error.place) for error in errors] == [f"s.yaml:{place}"]
    assert words in errors[0].render()


@pytest.mark.parametrize(
    "text", ["", " \n\t\n", "# note\n", "---\n", "---\n...\n", "~", "{}", "\ufeff"]
)
def test_an_empty_file(read, text):
    table, errors = read(text, head="")
    assert (table, [error.message for error in errors]) == (None, ["this file is empty"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("- a", "must be a mapping"),
        ("name: a", "a scenario needs `format`"),
        ("new: 1\nnew: 2\nformat: '2'\nbroken: [", "too old for format 2"),
    ],
)
def test_a_root_that_cannot_be_saved(read, text, words):
    table, [error] = read(text, head="")
    assert table is None
    assert words in error.message


def test_mistakes_are_reported_together_and_left_out(read):
    table, errors = read(
        "blocks:\n  a: {unti: x, steps: 9}\n  b: {unit: [x]}\n  c: {unit: y, unti: z}\nnmae: N"
    )
    assert [error.place.line for error in errors] == [3, 3, 4, 5, 6]
    assert table == {"format": 1, "blocks": {"a": {"unit": "x"}, "c": {"unit": "y"}}, "name": "N"}
    assert table["blocks"].dropped == ["b"]
    assert table["blocks"]["a"].dropped == ["steps"]


def test_values_keep_their_places_through_a_pickle(read):
    table = pickle.loads(pickle.dumps(read("name: 渡😀\ndice:\n  - 1\n  - 2\norders: ['a b']")[0]))
    assert str(table.key_place("dice")) == "s.yaml:3:1"
    assert str(table.place_of("name")) == "s.yaml:2:7"
    assert table.place_of("absent") == table.place
    assert str(table["dice"].place_of(1)) == "s.yaml:5:5"
    assert str(table["orders"][0].place_at(2)) == "s.yaml:6:13"
    assert all(type(key) is Text for key in table)


@pytest.mark.parametrize(
    "written",
    [
        "one  two @",
        "&anchor one\n   two\n\n   @",
        "'it''s\n  ''@'",
        '"\\u6e21\\n\\" \\x20a\\\n    b\\t@"',
        "| # comment\n  one\n\n    two @\n",
        ">-\n  one\n  two\n\n  @ three\n",
        "|2\n    one\n  @",
    ],
)
def test_place_at_finds_each_character(read, written):
    text = read(f"name: {written}")[0]["name"]
    source = text.place.source
    for copy in (text, text.blanked(0, 3)):
        assert copy.place_at(copy.index("@")) == source.place(source.text.index("@"))
    assert text.blanked(0, 3) == "   " + text[3:]


def test_place_at_in_white_space_and_at_the_end(read):
    text = read("name: |\n  a  b\n\n    c\n")[0]["name"]
    places = [(p.line, p.column) for p in map(text.place_at, range(len(text) + 1))]
    assert places[:6] == [(3, 3), (3, 4), (3, 5), (3, 6), (3, 7), (4, 1)]
    assert places[6:] == [(5, 3), (5, 4), (5, 5), (5, 6), (5, 6)]


def test_limits(read, monkeypatch):
    laughs = "a0: &a0 [x, x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)
    )
    tower = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))
    wide = f"name: &a {'x' * 10_000}\norders: [{'*a, ' * 500}]"
    for text in (laughs, tower, wide, "either: " + "[" * 1100, "#" * 3_000_000):
        table, [error] = read(text)
        assert table is None
        assert "limit" in error.message
    monkeypatch.setattr(nodes.limits, "MAX_VALUES", 10)
    assert "limit of 10 values" in read("orders: [a, b, c, d, e, f]")[1][0].message


def test_reading_stops_after_100_errors(read):
    table, errors = read(f"dice: [{'x, ' * 500}]")
    assert (table, len(errors)) == (None, 101)
    assert errors[-1].message == "stopped at the limit of 100 errors"


def test_top_keys():
    assert top_keys(Source("s", "Map: {a: [b]}\nunits:\nname: [")) == ["map", "units", "name"]
    assert top_keys(Source("s", "[a, b]")) == []
