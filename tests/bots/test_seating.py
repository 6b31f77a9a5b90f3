"""Every command gives the same game for the same seed and bots."""

import shutil
import threading
from contextlib import closing

import pytest
from click.testing import CliRunner

from wkrules.analysis.match import finish
from wkrules.cli import main
from wkrules.documents import Problems
from wkrules.scenario.loading import load
from wkrules.scenario.saves import SavedGame
from wkrules.scenario.seats import PERSON
from wkrules.web.table import Table

SCENARIO = """\
format: 1
packs: [armies]
rules: {turns: 2}
# It leaves a doubt whether the last build matters, so people are asked for that too.
content: {sites: {mint: {effects: 'on build { give_gold(hex, 1) }'}}}
map:
  grid: |
    . . . .
     . . . .
  cities:
    A1: {value: 2, home: red}
    D2: {value: 2, home: blue}
players:
  red: {army: elves, budget: 10}
  blue: {army: orcs, budget: 10}
"""
SEED = 3
BOTS = {"red": "random", "blue": "greedy"}


@pytest.fixture
def scenario(tmp_path):
    (tmp_path / "game.yaml").write_text(SCENARIO, "utf-8")
    return tmp_path / "game.yaml"


def run(scenario, bots=BOTS):
    given = []
    finish(load(scenario, Problems()).new_game(SEED), bots, given.append)
    return given


def play(*words, typed=""):
    result = CliRunner().invoke(main, ["play", *map(str, words)], input=typed)
    assert result.exit_code == 0, result.output


def of(player, orders):
    return [str(order) for who, order in orders if who == player]


def test_play_gives_the_game_that_run_gives(scenario, tmp_path):
    save, seats = tmp_path / "save.json", [f"--bot={seat}={bot}" for seat, bot in BOTS.items()]
    play(scenario, "--seed", SEED, "--save", save, *seats)
    assert SavedGame.read(save).orders == run(scenario)


def test_a_hint_does_not_disturb_the_bots(scenario, tmp_path):
    given, save = run(scenario), tmp_path / "save.json"
    typed = "".join(f"hint\n{order}\n" for order in of("blue", given))
    play(scenario, "--seed", SEED, "--save", save, "--bot", "red=random", typed=f"\n{typed}")
    assert of("red", SavedGame.read(save).orders) == of("red", given)


@pytest.mark.parametrize("person", BOTS)
def test_serve_gives_the_game_that_run_gives(scenario, person):
    given, seats = run(scenario), BOTS | {person: PERSON}
    saved = SavedGame.new(load(scenario, Problems()), None, seed=SEED, seats=seats)
    changed = threading.Semaphore(0)
    with closing(Table(saved)) as table:
        table.listeners.add(changed.release)
        table.set_standing(person, "hits", "ask")
        for order in of(person, given):
            while not table.state(person, [person])["due"]:
                assert changed.acquire(timeout=60)
            while table.bots.next_to_play(saved.game):
                assert changed.acquire(timeout=60)
            table.answer(person, order, table.state(person)["token"])
        while not saved.game.outcome:
            assert changed.acquire(timeout=60)
    assert [of(seat, saved.orders) for seat in BOTS] == [of(seat, given) for seat in BOTS]


def test_a_save_always_resumes_in_the_same_way(scenario, tmp_path):
    saves = [tmp_path / "one.json", tmp_path / "two.json"]
    play(scenario, "--seed", SEED, "--save", saves[0], "--bot", "red=random", typed="\n")
    assert SavedGame.read(saves[0]).orders
    shutil.copy(*saves)
    for save in saves:
        play(save, "--bot", "blue=random")
    one, two = map(SavedGame.read, saves)
    assert one.game.outcome
    assert one.orders == two.orders


def test_a_bot_that_draws_from_the_random_module_repeats_too(scenario, tmp_path, monkeypatch):
    code = "import random\nclass Bot:\n def decide(self, s): return random.choice(s.legal_orders())"
    (tmp_path / "careless.py").write_text(code, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    bots = BOTS | {"red": "careless:Bot"}
    assert run(scenario, bots) == run(scenario, bots)
