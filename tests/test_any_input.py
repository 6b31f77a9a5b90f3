"""Whatever a parser is given, it answers with a result or with an error that has a place."""

import json
import os
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from random_play import DRILL, play_out

from wkrules import IllegalOrder, InvalidFile, MalformedOrder, load_scenario
from wkrules.engine import SHAPES, VOCABULARY
from wkrules.scenario.save_file import as_text
from wkrules.scenario.saves import SavedGame, SaveError

# For a longer hunt: WKRULES_EXAMPLES=5000 python3 dev.py test tests/test_any_input.py
often = settings(
    max_examples=int(os.environ.get("WKRULES_EXAMPLES", 50)),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
SAVE = Path(__file__).parent / "scenario" / "format-1.save.json"
GAME = {
    "format": 1,
    "packs": [str(DRILL)],
    "rules": {"turns": 1},
    "variables": {"n": {"start": 0}},
    "map": {"grid": ". . f\n c ~ c", "cities": {"A1": {"home": "red"}}},
    "players": {
        "red": {"blocks": {"ann": {"unit": "sorcerer", "at": "A1"}}},
        "blue": {"blocks": {"gob": {"unit": "levy", "at": "B1"}}},
    },
}
HEXES = ["A1", "B1", "c2", "Z9", "A0", "A1-B1", "B1-A1", "A1-C1", "A1..C2", "A1-w", "A1..", "-"]


def soup(*words):
    """Mostly the format's own words, so that it gets past the first check."""
    word = st.one_of(*[st.sampled_from(words)] * 6, st.text(max_size=3))
    return st.lists(word, max_size=12).map(" ".join)


def loads(folder, data):
    path = folder / "any.yaml"
    path.write_bytes(
        data if isinstance(data, bytes) else json.dumps(data, ensure_ascii=False).encode()
    )
    try:
        play_out(load_scenario(path).start(), 0)
    except InvalidFile as error:
        assert all(problem.place for problem in error.problems), error
        assert "\x1b" not in str(error)


YAML = "format: 1\n|map:|players:|grid|red|\n|\n  |\n    |- |{|}|[|]|,|: |"
YAML += "&a |*a|<<: |!!str |? |---\n|\"|'|#|\t"


@often
@given(st.one_of(st.binary(max_size=60), soup(*YAML.split("|")).map(str.encode)))
def test_documents(tmp_path, data):
    loads(tmp_path, data)


NAMES = [
    *VOCABULARY.values,
    "self",
    "block",
    "hex",
    "player",
    "ann",
    "red",
    "A1",
    "n",
    "levy",
    "it",
]
atoms = st.sampled_from(
    [*NAMES, "0", "2", "999999999", "2d6", "none", "true", "[]", '"{block}"', "turn"]
)
expressions = st.recursive(
    atoms,
    lambda inner: st.one_of(
        st.builds(
            "{}.{}".format, inner, st.sampled_from([name for _, name in VOCABULARY.properties])
        ),
        st.builds(
            "({} {} {})".format,
            inner,
            st.sampled_from(["+", "-", "*", "/", "==", "<", "in", "and", "where"]),
            inner,
        ),
        st.builds("[{} for x in {}]".format, inner, inner),
        st.builds(
            lambda name, arguments: f"{name}({', '.join(arguments)})",
            st.sampled_from(list(VOCABULARY.functions)),
            st.lists(inner, max_size=3),
        ),
    ),
    max_leaves=4,
)
SIGNS = "on if for in let then grant to forbid as prefer by once nearby choose from "
SIGNS += "{ } ( ) [ ] , = += . \n"


@often
@given(
    st.one_of(
        soup(*SIGNS.split(" "), *NAMES, "firepower", "move", '"no"'),
        st.builds("on {} {{ {} }}".format, st.sampled_from(list(VOCABULARY.events)), expressions),
        st.builds('on move {{ say("{{{}}}") }}'.format, expressions),
        st.builds("{} = {}".format, st.sampled_from(list(VOCABULARY.questions)), expressions),
    )
)
def test_effects(tmp_path, text):
    loads(tmp_path, GAME | {"content": {"patch": {"units": {"sorcerer": {"effects": text}}}}})


@pytest.fixture(scope="module")
def game():
    return load_scenario("magic-teleport").start()


@often
@given(
    st.builds(
        "{} {}".format,
        st.sampled_from([*SHAPES, "berserk", "roll", ""]),
        soup(
            *HEXES,
            "mage",
            "militia",
            "picket",
            "blink",
            "levy",
            "as",
            "roll",
            "0",
            "２",
            "9" * 30,
            "red",
        ),
    )
)
def test_orders(tmp_path, game, text):
    for player in game.players:
        try:
            game.copy().apply(player, text)
        except (IllegalOrder, MalformedOrder) as error:
            assert "\x1b" not in str(error)
    loads(tmp_path, GAME | {"script": [{"turn": 1, "move": [text]}]})


places = st.sampled_from(HEXES)
tiles = st.sampled_from(["crags", "fens", "none", "nowhere", {"tile": "weald", "turned": True}])


@often
@given(
    st.fixed_dictionaries(
        {},
        optional={
            "grid": soup(*".fsdmc~x\n"),
            "tiles": st.lists(st.one_of(tiles, st.lists(tiles, max_size=2)), max_size=2),
            "cities": st.dictionaries(places, st.sampled_from([{}, {"port": True}]), max_size=2),
            "hexsides": st.dictionaries(places, st.sampled_from(["road", "none"]), max_size=2),
            "sites": st.dictionaries(places, st.sampled_from(["henge", []]), max_size=2),
            "regions": st.dictionaries(st.sampled_from(["north", "A1"]), soup(*HEXES, "north")),
        },
    )
)
def test_maps(tmp_path, written):
    loads(tmp_path, GAME | {"packs": [str(DRILL), "tiles"], "map": written})


@often
@given(
    st.randoms(use_true_random=False),
    st.sampled_from([None, -1, "", "x", [], {}, [[]], {"$": "Block"}]),
)
def test_saves(tmp_path, rng, value):
    """The checksum is made good, so that the damage gets past it."""
    data = json.loads(SAVE.read_text())
    del data["checksum"]
    holder, key = data, rng.choice(["state", "state", "rules", "steps", "events", "seats"])
    while isinstance(holder[key], (dict, list)) and holder[key] and rng.random() < 0.85:
        holder = holder[key]
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    holder[key] = value
    path = tmp_path / "any.json"
    path.write_text(as_text(data | {"checksum": sha256(as_text(data).encode()).hexdigest()}))
    try:
        assert SavedGame.read(path).game.view("red").player == "red"
    except SaveError as error:
        assert str(path) in str(error)
