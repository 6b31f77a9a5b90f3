"""`play --as`, and the terminal's `standing` and `resign`."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from wkrules.cli import main
from wkrules.scenario.saves import SavedGame

FORD = """\
format: 1
name: The ford
rules: {turns: 2}
special_rules: {order: {effects: first_player = red}}
content: {units: {
  spearman: {name: Spearman, steps: 4, combat: B2, move: 2, cost: 1},
  heron: {name: Crane Rider, steps: 3, combat: A2, move: 2, cost: 1}}}
map:
  grid: . . . . .
  cities: {A1: {name: Far Tower, value: 3, home: red}, E1: {value: 2, home: blue}}
players:
  red: {blocks: {pike: {unit: spearman, at: A1}}, pool: {heron: 2}}
  blue: {blocks: {lurker: {unit: spearman, at: C1}}}
"""
CAMPAIGN = (
    "format: 1\nchapters:\n  one: {scenario: ford.yaml, next: two}\n  two: {scenario: ford.yaml}\n"
)


@pytest.fixture
def play(write, records):
    write("ford.yaml", text=FORD)

    def run(seat, typed="", *more, file="game.json", command="play"):
        begun = ["--save", "game.json", "--seed", "1"] if file.endswith(".yaml") else []
        arguments = [command, file, *begun, *(["--as", seat] if seat else []), *more]
        result = CliRunner().invoke(main, arguments, typed, catch_exceptions=False)
        return " ".join(result.output.split())

    return run


def test_each_sitting_plays_one_seat_and_tells_only_what_is_new_to_it(play):
    red = play("red", "move pike B1\ndone\ndone\n", file="ford.yaml")
    assert "Send game.json to blue." in red and "lurker" not in red
    assert "Nothing has happened since" in play("red", "undo\n")
    blue = play("blue", "undo\nmove lurker D1\ndone\ndone\n")
    assert "How it ends" in blue and "Nothing to undo" in blue and "pike" not in blue
    assert "Send game.json to red." in blue  # Blue has built too, without an exchange.
    red = play("red", "undo\n")
    news = red.partition("Since you last played")[2]
    assert "from C1 to D1" in news and "to B1" not in news and "lurker" not in red
    assert "Nothing to undo" in red and "wkrules play game.json --as red" in red
    for command in ("play", "replay"):
        assert "with --as red or --as blue" in play(None, command=command)


def test_an_older_copy_and_another_history_are_refused_and_left_alone(play):
    play("red", file="ford.yaml")
    shutil.copy("game.json", "old.json")
    play("red", "move pike B1\ndone\n")
    before = Path("old.json").read_bytes()
    assert "old.json is an older copy" in play("red", file="old.json")
    assert Path("old.json").read_bytes() == before
    with SavedGame.open(Path("old.json")) as forked:
        for player, order in [("red", "done"), ("blue", "done"), ("blue", "done")]:
            forked.apply(player, order)
    assert "earlier history differs" in play("red", file="old.json")
    assert "taken as it is" in play("red", "", "--accept", file="old.json")
    assert "goes on from the game as you last saw it" in play("red", file="old.json")


def test_a_damaged_record_is_named(play, records):
    play("red", file="ford.yaml")
    (record,) = records.iterdir()
    record.write_text("[", "utf-8")
    assert "cannot be checked" in play("red")


def test_standing_orders_fight_in_the_other_players_sitting(play):
    play("red", "move pike C1\ndone\nstanding fire always\n", file="ford.yaml")
    blue = play("blue", "standing\ndone\nstanding fire round\n")
    assert "> fire ask" in blue and "Round 2" in blue and "Send" not in blue


def test_bots_play_on_and_a_bots_seat_is_not_taken_by_mistake(play):
    refused = play("blue", "", "--bot", "random", file="ford.yaml")
    assert "blue is played by the bot" in refused and not Path("game.json").exists()
    red = play("red", "done\n", "--bot", "blue=random", file="ford.yaml")
    assert "red, spend" in red and "Send" not in red


def test_a_campaign_goes_on_once_all_have_seen_the_chapter_end(play, write):
    write("saga.yaml", text=CAMPAIGN)
    red = play("red", "standing hits cheapest\ndone\nresign\n", file="saga.yaml")
    assert "blue wins by resignation" in red and "who has not seen the end" in red
    shutil.copy("game.json", "old.json")
    assert "The campaign goes on" in play("blue")
    red = play("red", "standing\n")
    assert "How it ends" in red and "> hits cheapest" in red
    assert "it is in chapter 1" in play("red", file="old.json")


def test_anyone_at_a_shared_screen_resigns_and_a_pack_keeps_the_word(play, write):
    action = "actions: {resign: {subject: player, phase: move, effect: 'say(\"It falls.\")'}}"
    write("cabinet.yaml", "first_player = red", f"first_player = red, {action}", FORD)
    said = play(None, "resign\n/resign green\n/resign blue\n", file="cabinet.yaml")
    assert "It falls." in said and "only red or blue can" in said
    assert "red wins by resignation" in said


@pytest.mark.parametrize("typed", ["raise Crane Rider A1 2", "raise crane rider far tower 2"])
def test_a_name_may_be_typed_as_it_is_shown(play, write, typed):
    write("muster.yaml", "pool:", "budget: 5, pool:", FORD)
    play("red", f"{typed}\n", file="muster.yaml")
    assert str(SavedGame.read(Path("game.json")).orders[0][1]) == "raise heron A1 2"


def test_the_last_build_is_asked_only_of_a_chapter_that_leads_on(play, write):
    write("ford.yaml", "turns: 2", "turns: 1", FORD)
    write("saga.yaml", text=CAMPAIGN)
    first, _, last = play(None, "done\n" * 6, file="saga.yaml").partition("The campaign goes on")
    assert "red, spend" in first and "spend" not in last and "The game is over" in last
