"""The sequence of a turn as content, and the turn order."""

from pathlib import Path
from random import Random

import pytest
from effects.stage import staged

from wkrules import EffectError, InvalidFile, Situation, load_scenario
from wkrules.documents import Problems
from wkrules.engine import history
from wkrules.render.briefing import briefing
from wkrules.render.sequence import outline
from wkrules.scenario.complaints import ScriptFailure
from wkrules.scenario.loading import load
from wkrules.scenario.runner import play_script

DRILL = Path(__file__).parents[2] / "scenarios/rules/drill.yaml"
FIELD = """
map:
  grid: . . . . .
  cities: {A1: {value: 2, home: red}, E1: {value: 2, home: blue}}
players:
  red: {blocks: {r: {unit: sorcerer, at: B1}, page: {unit: levy, at: A1}}}
  blue: {blocks: {b: {unit: levy, at: C1}}}
  green: {blocks: {g: {unit: levy, at: D1}}}
"""


def written(folder, content, *packs, turns=2, script=""):
    path = folder / "game.yaml"
    listed = ", ".join([str(DRILL), *packs])
    path.write_text(
        f"format: 1\npacks: [{listed}]\nrules: {{turns: {turns}}}{FIELD}"
        f"content: {{{content}}}\n{script}"
    )
    return path


def turn_of(*phases):
    return f"patch: {{phases: {{turn: {{sequence: [{', '.join(phases)}]}}}}}}"


def step(game):
    player = game.waiting_for[0]
    game.apply(player, game.default_order(player))


def phases_played(path):
    game = load_scenario(path).start()
    while game.waiting_for:
        step(game)
    return [" ".join(e.data.values()) for e in game.events(None) if e.kind == "phase"]


def test_two_packs_add_phases_without_knowing_of_each_other(tmp_path):
    for name in ("tax", "pray"):
        (tmp_path / f"{name}.yaml").write_text(
            f"format: 1\npack: {{id: {name}}}\nphases: {{{name}: {{after: move}}}}"
        )
    content = "patch: {phases: {build: {when: turn == 2}}}"
    once = ["move", "tax", "pray", "combat"]
    played = phases_played(written(tmp_path, content, "tax.yaml", "pray.yaml"))
    assert played == [*once, *once, "build"]


def test_every_player_has_a_go_before_any_has_another(tmp_path):
    content = """variables: {n: {}},
      phases: {bid: {before: move, each: player, until: n >= 4, when: player != blue}},
      special_rules: {count: {effects: "on phase_end if phase == bid { n += 1 }"}}"""
    played = phases_played(written(tmp_path, f"{content}, {turn_of('start, move, end')}", turns=1))
    assert played == ["bid red", "bid green", "bid red", "bid green", "move"]


def test_a_players_combat_phase_has_only_the_battles_that_they_started(tmp_path):
    content = "patch: {phases: {combat: {each: player}}}"
    game = load_scenario(written(tmp_path, content)).start(seed=1)
    while game.waiting_for != ("green",):
        step(game)
    game.apply("green", "move g C1")
    while not game.view(None).battle:
        step(game)
    assert game.view("red").active == "green"


def test_a_block_has_one_turn_in_a_packs_phase_and_others_learn_of_it_afterwards(tmp_path):
    content = """phases: {rites: {after: start, played: at_once}},
      patch: {spells: {mend: {phase: rites}}},
      special_rules: {alms: {actions: {beg: {phase: rites, effect: "give_gold(A1, 1)"}}}}"""
    game = load_scenario(written(tmp_path, content)).start()
    assert (game.decision("red").kind, len(game.waiting_for)) == ("phase", 3)
    game.apply("red", "cast r mend r")
    game.apply("red", "beg page")
    assert game.decision("red").refusal("beg r").message.id == "action.has_acted"
    assert [game.view(player).cities["A1"].gold for player in ("red", "blue")] == [1, 0]
    while game.view(None).phase == "rites":
        step(game)
    assert game.view("blue").cities["A1"].gold == 1


@pytest.mark.parametrize(
    ("answer", "order"),
    [("[green, blue, red]", "green blue red"), ("[blue]", "blue green red")],
)
def test_the_turn_order_is_any_permutation(tmp_path, answer, order):
    content = f'special_rules: {{fixed: {{effects: "turn_order = {answer}"}}}}'
    game = load_scenario(written(tmp_path, content)).start()
    assert game.view("red").order == tuple(order.split())


def test_nothing_that_a_player_gets_tells_of_a_secret_order(tmp_path):
    scenario, seen, orders = load_scenario(written(tmp_path, "", "secret-order")), {}, set()
    for seed in range(16):
        game = scenario.start(seed=seed)
        first = game.waiting_for[0]
        imagined = Situation(game, first, Random(1)).imagine()
        told = (game.view(first), game.events(first), history.encoded_state(imagined))
        assert seen.setdefault(first, told) == told
        step(game)
        orders.add((first, game.waiting_for[0]))
    assert len(orders) == 6


def test_a_phase_that_nobody_plays_keeps_the_order_secret(tmp_path):
    content = "phases: {rites: {after: start, each: player, when: turn == 2}}"
    game = load_scenario(written(tmp_path, content, "secret-order")).start()
    assert (game.view("red").phase, len(game.view("red").unrevealed)) == ("move", 2)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (turn_of("start, move"), "never ends a turn"),
        (turn_of("start, end, move"), "after the turn has ended"),
        (turn_of("move, end"), "`start` exactly once"),
        (turn_of("start, end"), "no player has a say"),
        (turn_of("start, mvoe, build, end"), "did you mean `move`"),
        ("phases: {a: {after: move, sequence: [b]}, b: {sequence: [b]}}", "`b` holds `b`"),
        ("phases: {a: {after: move, until: 1 > 2}}", "nobody can leave"),
        ("phases: {a: {after: move, sequence: [end]}}", "only `turn` may list it"),
        ("phases: {a: {after: move, each: player, sequence: [initiative]}}", "once for each"),
        ("phases: {move: {}}", "the engine's own"),
        ("patch: {phases: {turn: {each: player}}}", "exactly once in every turn"),
        ("patch: {spells: {mend: {phase: mvoe}}}", "did you mean `move`"),
        (
            "phases: {a: {after: move, played: by_nobody}}, patch: {spells: {mend: {phase: a}}}",
            "not a phase in which",
        ),
    ],
)
def test_mistakes_are_found_at_load(tmp_path, content, words):
    with pytest.raises(InvalidFile) as caught:
        load_scenario(written(tmp_path, content))
    (problem,) = caught.value.problems
    assert words in f"{problem.message} {problem.hint}"
    assert problem.place.source.name.endswith("game.yaml")


def test_a_phase_that_never_comes_is_warned_of(tmp_path):
    problems = Problems()
    load(written(tmp_path, "phases: {lost: {}}"), problems)
    assert ["`lost` never comes" in warning.message for warning in problems.warnings] == [True]


@pytest.mark.parametrize(
    "content",
    [
        "phases: {a: {after: start, played: by_nobody, until: turn == 0}}",
        "patch: {phases: {move: {when: turn < 0}, build: {when: turn < 0}}}",
    ],
)
def test_a_game_that_would_never_ask_anyone_stops(tmp_path, content):
    with pytest.raises(EffectError, match="limit"):
        load_scenario(written(tmp_path, content, turns="none")).start()


def test_a_script_fails_at_a_phase_that_does_not_come(tmp_path):
    script = "script: [{turn: 1, phases: [{phase: move, time: 2, orders: [done red]}]}]"
    loaded = load(written(tmp_path, "", script=script), Problems())
    with pytest.raises(ScriptFailure, match="did not come 2 times"):
        play_script(loaded.new_game(), loaded.script)


def test_the_briefing_shows_only_an_unusual_turn(tmp_path):
    def shown(*packs):
        config = load(written(tmp_path, "", *packs), Problems()).config
        return " ".join(line.plain for line in briefing("", "", config, 200))

    assert "Each turn" not in shown()
    assert "Every fifth turn" in shown("winter")


def test_a_phases_text_speaks_for_its_conditions():
    phases = {
        "told": {"after": "start", "when": "turn > 1", "times": 2, "text": "Not at first."},
        "bare": {"after": "start", "when": "turn > 2"},
    }
    lines = [line for _, line in outline(staged(content={"phases": phases}).config.rules)]
    assert any("× 2" in line and line.endswith(": Not at first.") for line in lines)
    assert not any("turn > 1" in line for line in lines)
    assert any("only if turn > 2" in line for line in lines)
