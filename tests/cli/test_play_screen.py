"""`play` on a screen of 80 by 24."""

import re
from random import Random

import pytest
from click.testing import CliRunner

from wkrules import load_scenario
from wkrules.cli import main
from wkrules.render.lines import line
from wkrules.render.presenter import Presenter
from wkrules.terminal import console, layout
from wkrules.terminal.keyboard import Keyboard
from wkrules.terminal.screen import Screen

STOP = "<stop>"


class Keys(Keyboard):
    """Answers pauses from a list, and marks each place where the player could stop and read."""

    at_pauses = ()

    def __init__(self):
        super().__init__()
        self.answers = iter(self.at_pauses)

    def height(self):
        return 24

    def wait(self, words):
        print(STOP)
        return next(self.answers, "")

    def read(self, player, next_words, begun=""):
        print(STOP)
        return begun or input()


@pytest.fixture
def pages(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("wkrules.terminal.table.Keyboard", Keys)
    monkeypatch.setattr(console, "width", lambda: 80)

    def run(typed, name="island-of-the-dead", *more):
        arguments = ["play", name, "--seed", "1", *more]
        output = CliRunner().invoke(main, arguments, typed, catch_exceptions=False).output
        return output.split(f"{STOP}\n")[:-1]

    return run


@pytest.mark.parametrize("game", ["island-of-the-dead", "duel --bot blue=random"])
def test_nothing_scrolls_away_unread(pages, game):
    shown = pages("help\nmap\nbriefing\nshow wizard\ndone\ndone\nlog\n", *game.split())
    assert "How it ends" in "".join(shown)
    assert max(len(page.splitlines()) for page in shown) <= 23


def test_the_map_the_blocks_and_the_question_are_drawn_again_after_a_move(pages):
    *_, first, moved, again = pages("sail mage D2\n\n")
    assert "L@2 2L" in first and "f Forest" in first and "Order: living, dead" in first
    for page in (moved, again):
        assert "L@2 3L" in page and "D2 mage 3xA+1" in page and "move your blocks" in page
    assert "sails from" in moved


def test_a_battle_in_a_city_keeps_its_numbers_and_names_its_refuges(pages):
    shown = "".join(pages("move guard F1\ndone\n" + "pass\n" * 2))
    assert re.search(r"\|\s*(1L \dD|\dD 1L)\s*\|", shown)
    assert "Refuges: " in shown


def test_what_is_typed_at_a_pause_waits_at_the_prompt_but_not_for_the_next_person(monkeypatch):
    monkeypatch.setattr(Keys, "at_pauses", ["help", "move secret B1", "q"])
    monkeypatch.setattr("builtins.input", lambda: "nothing")
    screen = Screen(Keys(), lambda word: False, watched=True)
    screen.show([line("words")] * 100)
    assert screen.read("red", list) == "help"
    screen.wait("")
    screen.wipe()
    assert screen.read("blue", list) == "nothing"
    screen.wait("")
    assert screen.read("blue", list) == "nothing"


@pytest.mark.parametrize("name", ["duel", "island-of-the-dead", "siege"])
@pytest.mark.thorough
def test_every_decision_fits(name):
    scenario, random = load_scenario(name), Random(3)
    game, rules = scenario.start(seed=3), scenario._loaded.config.rules
    for _ in range(50):
        if game.outcome:
            break
        presenter = Presenter(game.decision(game.waiting_for[0]), rules)
        lines = layout.fitted_screen(presenter, 80, 20)
        assert len(lines) <= 20, presenter.decision
        assert max(one.cell_len for one in lines) <= 80
        assert presenter.kind != "move" or layout.has_map(presenter, 80, 20)
        orders = game.legal_orders(presenter.player, verb=random.choice(presenter.verbs))
        game.apply(presenter.player, random.choice(orders))
