"""The shipped bots use nothing that docs/python-api.md does not promise to a user's bot."""

import ast
import re
import sys
from itertools import islice
from pathlib import Path

import pytest
from invariants import check_state
from random_play import drill_scenario, loaded

import wkrules
from wkrules import Block, Decision, Game, Situation, load_scenario
from wkrules.board import Board, City
from wkrules.bots.greedy import GreedyBot
from wkrules.bots.random_bot import RandomBot
from wkrules.bots.search import SearchBot
from wkrules.bots.seating import Bots
from wkrules.content import Ruleset, model
from wkrules.engine.model.config import GameConfig, Seat
from wkrules.engine.model.state import Artifact, Battle, Grant, State
from wkrules.engine.model.world import World
from wkrules.engine.pieces.terrain import Step

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/python-api.md").read_text("utf-8")
SOURCES = {
    f"wkrules.bots.{path.stem}": path
    for path in (ROOT / "wkrules/bots").glob("*.py")
    if path.stem not in ("seating", "situation")
}
ROWS = {
    Block: "`Block`",
    Grant: "A grant",
    Artifact: "An artifact",
    Battle: "A battle",
    Step: "A step",
    GameConfig: "The config",
    Seat: "A seat",
    Board: "The board",
    City: "A city",
    Ruleset: "The rules",
    model.Unit: "A unit",
    model.ArtifactKind: "A kind of artifact",
    model.Rating: "A rating",
    model.Spell: "A spell",
    model.Action: "An action",
    model.Objective: "An objective",
}


def fields(row):
    return set(re.findall(r"`(\w+)", re.search(rf"^\| {row} \|(.*)", PAGE, re.MULTILINE)[1]))


DOCUMENTED = {kind: fields(row) - {"None"} for kind, row in ROWS.items()} | {
    Situation: set(re.findall(r"`Situation\.(\w+)", PAGE)),
    Game: set(re.findall(r"`(?:Game|Sandbox)\.(\w+)", PAGE)),
    Decision: {"player", "kind", "prompt", "hex", "narrow"},
    World: set(),
    State: set(),
}


@pytest.fixture
def trespasses(monkeypatch):
    """Each undocumented attribute that a shipped bot, or this file, reads from now on."""
    found, watched = set(), {*SOURCES, __name__}

    def guard(kind, allowed):
        get = kind.__getattribute__

        def guarded(thing, name):
            if name not in allowed and sys._getframe(1).f_globals["__name__"] in watched:
                found.add(f"{kind.__name__}.{name}")
            return get(thing, name)

        monkeypatch.setattr(kind, "__getattribute__", guarded, raising=False)

    for kind, allowed in DOCUMENTED.items():
        guard(kind, allowed)
    return found


def play(game, make, orders=None):
    list(islice(Bots({player: make() for player in game.players}, 0).play(game), orders))


@pytest.mark.parametrize("make", [RandomBot, GreedyBot, lambda: SearchBot(playouts=2)])
def test_a_shipped_bot_reads_only_what_is_documented(tmp_path, trespasses, make):
    game = loaded(drill_scenario(1, 2, 2), tmp_path).start()
    play(game, make)
    assert game.outcome
    assert trespasses == set()
    check_state(game)


@pytest.mark.parametrize("name", ["duel", "treasure-hunt"])
def test_greedy_raises_and_seeks_objectives_by_what_is_documented(trespasses, name):
    play(load_scenario(name).start(seed=1), GreedyBot, 120)
    assert trespasses == set()


@pytest.mark.parametrize(
    ("peek", "caught"),
    [
        (lambda situation: situation._game, "Situation._game"),
        (lambda situation: situation.__dict__, "Situation.__dict__"),
        (lambda situation: situation.decision._snapshot, "Decision._snapshot"),
        (lambda situation: situation.imagine()._world, "Game._world"),
        (lambda situation: vars(situation.imagine().fork()), "Game.__dict__"),
        (lambda situation: situation.imagine().config.routes, "GameConfig.routes"),
        (lambda situation: situation.imagine().rules.far_hooks, "Ruleset.far_hooks"),
    ],
)
def test_a_bot_that_peeks_is_caught(trespasses, peek, caught):
    class Peeker(RandomBot):
        def decide(self, situation):
            peek(situation)
            return super().decide(situation)

    play(load_scenario("duel").start(), Peeker, 1)
    assert trespasses == {caught}


@pytest.mark.parametrize("module", SOURCES)
def test_no_line_of_theirs_names_anything_private(module):
    """For the lines that the games above do not reach."""
    for node in ast.walk(ast.parse(SOURCES[module].read_text("utf-8"))):
        if isinstance(node, ast.Attribute) and node.attr.startswith("_"):
            of_python = node.attr in ("_replace", "__init__", "__new__", "__getitem__")
            assert of_python or ast.unparse(node.value) == "self", ast.unparse(node)
        elif isinstance(node, ast.ImportFrom) and node.module == "wkrules":
            assert {alias.name for alias in node.names} <= set(wkrules.__all__)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("wkrules"):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
            assert node.module in SOURCES or set(names) <= SOURCES.keys()


@pytest.mark.parametrize("kind", ROWS)
def test_the_documented_fields_exist(kind):
    config = load_scenario("duel").start()._world.config
    has = {*dir(config if kind is GameConfig else kind), *getattr(kind, "__dataclass_fields__", ())}
    assert DOCUMENTED[kind] <= has
