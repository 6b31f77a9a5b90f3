"""`play` and `replay`, with piped input."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from wkrules import EffectError, Order, load_scenario
from wkrules.cli import main
from wkrules.messages import Message
from wkrules.render.presenter import Presenter
from wkrules.scenario.saves import SavedGame
from wkrules.terminal import menus, panels, shorthand
from wkrules.terminal.order_words import shown_args, shown_order

FORD = """\
format: 1
name: The ford
rules: {turns: 2}
packs: [core, ./troops.yaml]
map:
  grid: |
    . . . . .
     . . . . .
  cities:
    A1: {name: Oakhall, value: 3, home: red}
    E1: {name: Far Tower, value: 2, home: blue}
players:
  red:
    blocks: {pike: {unit: spearman, at: A1, steps: 3}, pikeman: {unit: spearman, at: A1}}
    pool: {spearman: 2}
  blue:
    blocks: {lurker: {unit: bowman, at: E1}}
"""
TROOPS = """\
format: 1
pack: {id: troops}
units:
  spearman: {name: Spearman, steps: 4, combat: B2, move: 2, cost: 1}
  bowman: {name: Bowman, steps: 3, combat: A2, move: 2, cost: 4}
  slinger: {name: Slinger, steps: 2, combat: A1, move: 2, cost: 1}
"""
IDLE = "class Idle:\n    def decide(self, situation):\n        return 'done'\n"


@pytest.fixture
def play(write, tmp_path, monkeypatch):
    """Plays red against a bot that does nothing, unless other arguments are given."""
    write("ford.yaml", text=FORD)
    write("troops.yaml", text=TROOPS)
    write("idle_bot.py", text=IDLE)
    monkeypatch.syspath_prepend(tmp_path)

    def run(typed="", *arguments):
        arguments = arguments or ("ford.yaml", "--seed", "1", "--bot", "blue=idle_bot:Idle")
        return CliRunner().invoke(main, ["play", *arguments], typed, catch_exceptions=False)

    return run


def given(name="ford-1.json", player="red"):
    return [str(order) for who, order in SavedGame.read(Path(name)).orders if who == player]


def answer(result, typed):
    """What was printed between that line and the next prompt."""
    return result.output.split(f"red> {typed}\n")[1].split("red> ")[0]


def test_a_game_is_played_to_its_end(play):
    result = play("move pike B1\ndone\ndone\ndone\ndone\n")
    assert result.exit_code == 0
    for words in ("How it ends", "Saved in ford-1.json", str(Message("prompt.move")), "red wins"):
        assert words in result.output


def test_a_hand_is_drawn_as_cards_and_one_is_played_by_its_name(play, write):
    cards = """\
format: 1
extends: ford.yaml
cards:
  rally: {text: Take heart., phase: move, figures: {worth: 3}}
  trap: {}
decks: {fate: {cards: {rally: 2, trap: 1}}}
players: {red: {hand: [rally, rally]}, blue: {hand: [trap]}}
"""
    write("dealt.yaml", text=cards)
    result = play("hand\nplay ral\n", "dealt.yaml", "--seed", "1", "--bot", "blue=idle_bot:Idle")
    for words in ("| Rally x2 ", "| Worth 3 ", "| Take heart. ", "1 hidden card"):
        assert words in answer(result, "hand")
    assert "Trap" not in result.output
    assert given("dealt-1.json") == ["play red rally"]


def test_the_end_of_input_leaves_it_saved_and_it_resumes_with_its_seats(play):
    assert "To resume it: wkrules play ford-1.json" in play("move pike B1\n").output
    assert "add --bot blue=idle_bot:Idle" in play("", "ford-1.json").output
    resumed = play("move pikeman A2\nquit\ndone\n", "ford-1.json", "--bot", "blue=idle_bot:Idle")
    assert "blue (idle_bot:Idle)" in resumed.output
    assert "How it ends" not in resumed.output
    assert "to B1" not in resumed.output, "they were told that before they left"
    assert given() == ["move pike B1", "move pikeman A2"]
    play("", "ford-1.json", "--bot", "BLUE=person")
    assert SavedGame.read(Path("ford-1.json")).seats == {"red": "person", "blue": "person"}


def test_each_new_game_has_its_own_file_and_a_seed_that_is_not_shown(play):
    outputs = [play("", "ford.yaml").output for _ in range(2)]
    seeds = [SavedGame.read(Path(f"ford-{n}.json")).seed for n in (1, 2)]
    assert seeds[0] != seeds[1]
    assert not any(str(seed) in output for seed, output in zip(seeds, outputs, strict=True))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("ford.yaml --bot green=random", "no player is called `green`"),
        ("ford.yaml --bot red=gredy", "did you mean `greedy`?"),
        ("ford.yaml --bot red=random --bot red=person", "given twice"),
        ("island-of-the-dead --bot dead=random", "dead plays itself"),
        ("ford.yaml --save troops.yaml", "already exists"),
        ("ford.yaml --save troops.yaml/game.json", "cannot write"),
        ("lost.json", "lost.json"),
        ("lost.json --seed 3", "--seed is for a new game"),
    ],
)
def test_a_bad_command_line_starts_no_game(play, arguments, words):
    result = play("", *arguments.split())
    assert (result.exit_code, words in result.output) == (2, True), result.output
    assert not list(Path().glob("*.json"))


def test_a_refusal_gives_its_rule_and_what_would_do(play):
    result = play("move pike E1\nfire\nmvoe pike B1\n")
    assert "(move.range)" in answer(result, "move pike E1")
    assert "move pike {B1, C1, A2, B2}" in answer(result, "move pike E1")
    assert "(game.turn)" in answer(result, "fire")
    assert 'did you mean "move"?' in answer(result, "mvoe pike B1")
    assert given() == []


def test_short_forms(play):
    typed = "move pi B1\nmove pike B1\nmove pike A2\ndone\nrecruit spe oak\nbuild s1\n"
    result = play(typed)
    assert "could be pike or pikeman" in answer(result, "move pi B1")
    # The second `move pike` is refused, although by then only pikeman can move.
    assert given() == ["move pike B1", "done", "recruit spearman A1", "build red-spearman-1"]


def test_the_only_block_that_can_obey_need_not_be_named(play):
    result = play("move B1\nmove pike B1\nmove pike\nmove A2\n")
    assert "Refused" in answer(result, "move B1")
    assert given() == ["move pike B1", "move pikeman A2"]
    play("cast kings A1\n", "island-of-the-dead", "--seed", "1")
    assert given("island-of-the-dead-1.json", "living") == ["cast mage kings_highway A1"]


def test_a_card_is_in_a_players_words(play):
    output = play("show mage\nshow fireball\nshow G3\n", "island-of-the-dead").output
    assert "Roll 3 dice at firepower 4." in output
    assert "Sides: Road F2-G3." in output
    assert not any(word in output for word in (".yaml", "strike(", "stops = "))


def test_a_unit_is_not_named_twice(play):
    output = play("raise war slate\n", "duel", "--bot", "blue=random").output
    assert "raises War Chariot at" in output


def test_a_line_of_story_that_hides_nothing_can_be_undone(play):
    output = play("sail mage D2\nundo\n", "island-of-the-dead", "--seed", "1").output
    assert "The first ship is in" in output
    assert "Taken back: sail mage" in output


@pytest.mark.parametrize(
    ("word", "found"),
    [
        ("G1", ["red-goblin-1"]),
        ("goblin_12", ["red-goblin-12"]),
        ("gob", ["red-goblin-1", "red-goblin-12"]),
        ("orc", ["red-orc-1"]),
        ("orch", ["orchard"]),
        ("-", []),
    ],
)
def test_what_a_short_form_fits(word, found):
    names = ["red-goblin-1", "red-goblin-12", "red-orc-1", "orchard"]
    assert shorthand.matches(word, names) == found


def test_a_citys_name_is_looked_for_first_where_the_order_is_legal(play, write):
    write("ford.yaml", "Far Tower", "Oakhall Minor", FORD)
    play("done\nrecruit spearman oak\n")
    assert given() == ["done", "recruit spearman A1"]


def test_undo_stops_at_a_change_of_player(play):
    result = play("move pike B1\n/undo\nmove pike A2\ndone\nundo\n")
    assert "Taken back: move pike B1" in answer(result, "/undo")
    assert "to A2" in answer(result, "move pike A2")
    assert "Nothing" in answer(result, "undo")
    assert given() == ["move pike A2", "done"]


def test_the_commands_answer_and_change_nothing(play):
    expected = {
        "help": "As in: move pike",
        "help merge": "merge BLOCK BLOCK [STEPS]",
        "orders": "move {pike, pikeman} {B1, C1, A2, B2}",
        "orders pikem": "move pikeman {B1, C1, A2, B2}",
        "orders fire": 'no order for "fire"',
        "map": "Held by",
        "show pike": "pike (red) is at Oakhall (A1), with 3 steps",
        "show sling": "Up to 2 steps at 1 gold each; combat A1; move 2.",
        "show B1": "Holds 6 blocks",
        "show far": "held by blue. Home of blue.\n  Blocks: 1 of blue, hidden.",
        "show lurker": "nothing",
        "map oak": "A1 Oakhall",
        "map Z9": "not a hex or city",
        "show": "show what?",
        "briefing": "How it ends",
        "log": "Initiative",
        "hint": "The greedy bot would say: ",
        "undo it": "takes no more words",
    }
    result = play("".join(f"{typed}\n" for typed in expected))
    for typed, words in expected.items():
        assert words in answer(result, typed), typed
    assert given() == []


def test_a_packs_action_may_have_a_commands_name(play, write):
    rule = "special_rules: {parade: {actions: {show: {phase: move, effect: 'say(\"Fine.\")'}}}}\n"
    write("ford.yaml", text=FORD + rule)
    result = play("/show pike\nshow pike\n")
    assert "Spearman (unit)" in answer(result, "/show pike")
    assert given() == ["show pike"]


def test_raising_building_and_battles_show_what_decides_them(play, write):
    write("ford.yaml", "    pool:", "    budget: 5\n    pool:", FORD.replace("at: E1", "at: C1"))
    write("stubborn.py", "'done'", "(situation.legal_orders(verb='fire') or ['done'])[0]", IDLE)
    typed = "raise spearman A1 2\ndone\nmove pike C1\ndone\nfire\n"
    result = play(typed, "ford.yaml", "--seed", "1", "--bot", "blue=stubborn:Idle")
    assert "Spearman   2     1/2/3/4" in result.output
    assert "3 gold left" in answer(result, "raise spearman A1 2")
    line_up = result.output.split("Battle at C1, round 1: red attacking, blue defending\n")[1]
    assert [row.split()[0] for row in line_up.splitlines()[1:3]] == ["lurker", ">"]
    assert "fire pike" in given()
    write("ford.yaml", text=FORD)
    built = play("done\nbuild pike\n")
    assert "Oakhall (A1)  3     pike      3 of 4  1" in built.output
    assert "Gold: Oakhall (A1) 2." in answer(built, "build pike")


def test_games_that_differ_in_hidden_blocks_print_the_same(play, write):
    typed = "help\norders\nmap\nshow lurker\nshow l\nmove lurker D1\nhint\nlog\ndone\n" * 4
    outputs = []
    for block in ("lurker: {unit: bowman", "skulker: {unit: slinger"):
        far = FORD.replace("value: 2, home: blue", "value: 2").replace("at: E1", "at: E2")
        write("ford.yaml", "lurker: {unit: bowman", block, far)
        outputs.append(play(typed, "ford.yaml", "--seed", "1", "--bot", "blue=greedy").output)
        Path("ford-1.json").unlink()
    assert "one of blue's blocks moves" in outputs[0]
    assert outputs[0] == outputs[1]


@pytest.mark.parametrize("fault", ["return 'move lurker A1'", "raise KeyError('lurker')"])
def test_a_bots_fault_is_kept_off_the_screen(play, write, fault):
    name = f"faulty_{fault[:3]}"
    write(f"{name}.py", "return 'done'", fault, IDLE)
    result = play("done\n", "ford.yaml", "--bot", f"blue={name}:Idle")
    assert result.exit_code == 2
    assert "blue's bot" in result.output
    assert "lurker" not in result.output
    assert "lurker" in Path("ford-1.json.faults.txt").read_text()


TWO_CHOICES = """\
special_rules:
  weather:
    actions:
      storm: {phase: move, choose: {near: map, far: map where it != near}, effect: 'say("{far}")'}
"""


def test_an_order_with_several_choices_is_listed_and_completed_one_at_a_time(play, write):
    write("ford.yaml", text=FORD + TWO_CHOICES)
    scenario = load_scenario("ford.yaml")
    presenter = Presenter(scenario.start(seed=1).decision("red"), scenario._loaded.config.rules)
    hexes = list(presenter.view.terrain)
    assert shorthand.next_words(presenter, ["storm", "pike"]) == hexes
    assert shorthand.next_words(presenter, ["storm", "pike", "oak"]) == hexes[1:]
    assert shorthand.next_words(presenter, ["storm", "pike", "a1", "b1"]) == []
    result = play("orders storm\nstorm pike A1\nstorm pike A1 A1\nstorm pike oak tower\n")
    assert "E2} FAR" in answer(result, "orders storm")
    for typed in ("storm pike A1", "storm pike A1 A1"):
        assert "Refused" in answer(result, typed) and "storm pike A1 {B1," in answer(result, typed)
    assert given() == ["storm pike A1 E1"]


def test_a_fault_in_a_later_choice_does_not_break_completion(write, play):
    # One `far` hex is enough to list the order, and only the farthest divides by zero.
    faulty = "far: map, last: 'map where 4 / (4 - distance(A1, far)) > 0'"
    write("ford.yaml", "far: map where it != near", faulty, FORD + TWO_CHOICES)
    scenario = load_scenario("ford.yaml")
    presenter = Presenter(scenario.start(seed=1).decision("red"), scenario._loaded.config.rules)
    assert "A1" in shorthand.next_words(presenter, ["storm", "pike"])
    with pytest.raises(EffectError):
        presenter.following("storm", "pike", "A1")
    assert shorthand.next_words(presenter, ["storm", "pike", "A1"]) == []


def spread(row):
    """Every order that a folded row stands for."""
    parts = row.replace("}", "{").split("{")
    picks = [part.split(", ") if at % 2 else [part] for at, part in enumerate(parts)]
    return ["".join(words) for words in product(*picks)]


@pytest.mark.parametrize("name", ["duel", "treasure-hunt", "island-of-the-dead-for-two"])
def test_every_decision_can_be_shown_and_every_listed_order_typed(name):
    scenario, random = load_scenario(name), Random(3)
    game, rules = scenario.start(seed=3), scenario._loaded.config.rules
    for _ in range(120):
        if game.outcome:
            break
        presenter = Presenter(game.decision(game.waiting_for[0]), rules)
        assert panels.panel(presenter, 80) + panels.reminder(presenter, 80)
        assert menus.explained(presenter, presenter.verbs, 80)
        texts = [text for row in menus.folded(presenter, presenter.options) for text in spread(row)]
        assert len(set(texts)) == len(presenter.options)
        verb = random.choice(presenter.verbs)
        words = random.choice([text for text in texts if text.split()[0] == verb]).split()
        for at, listed in enumerate(words):
            if listed.isalpha() and listed.isupper():  # A later choice.
                words[at] = random.choice(shorthand.next_words(presenter, words[:at]))
        order = shorthand.in_full(presenter, Order.parse(" ".join(words)))
        assert shown_order(presenter, order) == " ".join(words)
        for at, word in enumerate(args := shown_args(presenter, order)):
            assert word in shorthand.next_words(presenter, [verb, *args[:at]])
        game.apply(presenter.player, order)


@pytest.fixture
def finished(play):
    assert play("", "ford.yaml", "--seed", "4", "--bot", "random").exit_code == 0
    return "ford-1.json"


def test_replay_tells_the_stored_events_and_gives_no_order(play, wkrules, monkeypatch):
    play("move pike B1\ndone\n")
    monkeypatch.delattr("wkrules.engine.kernel.carry_out")
    whole, fogged = (wkrules("replay", "ford-1.json", *more) for more in ([], ["--as", "Blue"]))
    assert "pike (Spearman) moves" in whole.output
    assert "Not over: this is turn 1." in whole.output
    assert "one of red's blocks moves" in fogged.output
    assert "pike" not in fogged.output
    data = json.loads(wkrules("replay", "ford-1.json", "--as", "blue", "--json").output)
    assert "seed" not in data
    assert "pike" not in str(data)


def test_the_script_replays_the_game_when_its_packs_are_gone(finished, wkrules):
    Path("troops.yaml").unlink()
    Path("ford.yaml").unlink()
    Path("out").mkdir()
    assert wkrules("replay", finished, "--script", "out/again.yaml").exit_code == 0
    Path("out").rename("moved")
    again = json.loads(wkrules("run", "moved/again.yaml", "--json").output)
    stored = json.loads(wkrules("replay", finished, "--json").output)
    assert again["ok"]
    assert again["state"]["outcome"]
    assert again["events"] == stored["events"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--script ford.yaml", "already exists"),
        ("--script nowhere/again.yaml", "cannot write"),
        ("--script again.yaml --as red", "cannot be used with --as"),
        ("--as green", "no player is called"),
    ],
)
def test_replay_refuses_and_writes_nothing(finished, wkrules, arguments, words):
    before = set(Path().iterdir())
    result = wkrules("replay", finished, *arguments.split())
    assert (result.exit_code, words in result.output) == (2, True), result.output
    assert set(Path().iterdir()) == before


def test_a_battle_lists_who_is_out_of_the_fight(play, write):
    rule = """\
special_rules:
  steps:
    effects: |
      first_player = red
      hits_per_step = 2
      on game_start { teleport(lurker, B1); shelter(conjure(bowman, B1, blue)) }
      on battle_start { hold_back(pikeman); deal_hits(1, pike) }
      rank = 1 if block == pike
"""
    write("ford.yaml", text=FORD + rule)
    said = play("move pike B1\nmove pikeman B1\ndone\n").output
    assert "Out of the fight: pikeman (in reserve) and 1 block of blue." in said
    assert "pike has taken 1 hit towards its next step." in said


def test_a_shared_screen_takes_sealed_numbers_and_an_interruption(play, write):
    rules = """\
special_rules:
  bids:
    actions:
      wave: {out_of_turn: true, effect: 'say("Ho")'}
    effects: |
      first_player = red
      on setup_start choose bid from numbers(0, 40) by players {}
"""
    write("bids.yaml", text=FORD + rules)
    result = play("41\n7\n9\ninterrupt blue\nwave lurker\nmove pike B1\n", "bids.yaml", "--seed=1")
    assert "choose {0 to 40}" in result.output
    assert "from 0 to 40" in answer(result, "41")
    assert given("bids-1.json") == ["choose 7", "move pike B1"]
    assert given("bids-1.json", "blue") == ["choose 9", "wave lurker"]
