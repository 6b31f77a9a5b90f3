"""Questions and suppositions in a made-up game."""

from random import Random

import pytest
from invariants import check_state
from random_play import DRILL, loaded

from wkrules import IllegalOrder, Sandbox, UnknownPlayer
from wkrules.effects.limits import MAX_STEPS

CONTENT = {
    "units": {
        "zealot": {
            "extends": "levy",
            "effects": [
                "firepower += count(blocks) if self.hex == B2",
                "on elimination { give_gold(A1, 3) }",
                "on round_end { lose_steps(self, 1) }",
                "on pick_up { give_gold(A1, 1) }",
            ],
        }
    },
    "objectives": {"home": {"text": "Get there.", "for": "red", "win": "a.hex == A2"}},
}


@pytest.fixture
def game(tmp_path):
    red = {name: {"unit": "levy", "at": "A1", "steps": 3} for name in "ab"}
    red["zeal"] = {"unit": "zealot", "at": "A1", "steps": 2}
    scenario = {
        "format": 1,
        "packs": ["armies", "catalogue", str(DRILL)],
        "rules": {"turns": 2},
        "content": CONTENT,
        "map": {
            "grid": ". . .\n. . .",
            "cities": {"A1": {"value": 1, "home": "red"}, "C2": {"value": 3, "home": "blue"}},
            "hexsides": {"A2-B2": "river"},
        },
        "players": {
            "red": {
                "blocks": red,
                "pool": {"levy": 1},
                "artifacts": {"blade": {"artifact": "magic_sword", "at": "A1"}},
            },
            "blue": {"blocks": {"z": {"unit": "levy", "at": "B1"}}},
        },
    }
    imagined = Sandbox.imagine(loaded(scenario, tmp_path).start(), "red", Random(0))
    opening = Sandbox.opening(imagined.config)
    opening.set_first_player("red")
    opening.play(lambda player: None)
    return opening


def test_imagining_leaves_the_game_alone(game):
    before = game.view(None)
    sandbox = Sandbox.imagine(game, "red", Random(0))
    sandbox.eliminate("a")
    assert "a" in sandbox.off_map
    assert game.view(None) == before
    with pytest.raises(UnknownPlayer):
        Sandbox.imagine(game, "green", Random(0))


def test_its_tables_are_read_only(game):
    for name in ("blocks", "off_map", "stacks", "artifacts", "control", "gold", "pools", "sides"):
        with pytest.raises(TypeError):
            getattr(game, name)["A1"] = None
    with pytest.raises(TypeError):
        game.exits(game.block("a"), "A1")["B1"] = None


def test_a_fork_has_only_its_own_events(game):
    fork, copy = game.fork(), game.copy()
    fork.try_order("red", "move b A2")
    assert [event.kind for event in fork.events(None)] == ["move"]
    assert copy.events(None) == game.events(None) != []
    assert (fork.moved, copy.moved, game.block("b").hex) == ({"b"}, set(), "A1")


def test_an_order_submitted_is_as_one_applied_and_its_events_can_be_read_later(game):
    applied, submitted = game.fork(), game.fork()
    events = applied.apply("red", "move b B1")
    assert submitted.submit("red", "move b B1") is None
    assert submitted.events("red") == events != []
    with pytest.raises(IllegalOrder):
        submitted.submit("red", "move b A1")
    assert submitted.view(None) == applied.view(None)


def test_a_block_s_moves_are_listed_anew_when_a_hexside_fills_or_the_enemy_leaves(game):
    def ways_to_b1(sandbox):
        orders = sandbox.legal_orders("red", verb="move", block="zeal")
        return {order.args[1:] for order in orders if order.args[-1] == "B1"}

    assert ways_to_b1(game) == {("B1",), ("A2", "B1")}
    gone = game.fork()
    gone.place("z", "C2")
    assert ways_to_b1(gone) == {("B1",)}
    for name in "ab":
        game.submit("red", f"move {name} B1")
    assert ways_to_b1(game) == {("A2", "B1")}


def test_it_answers_for_a_block_elsewhere_or_not_yet_made(game):
    zeal, trial = game.block("zeal"), game.trial_block("zealot", "red", "B2")
    boosted = game.firepower(zeal) + len(game.blocks)
    assert game.firepower(trial) == boosted
    assert game.firepower(game.place("zeal", "B2")) == boosted
    assert game.exits(trial, "A2")["B2"].closed == "hexside"
    assert game.exits(trial, "A2")["A1"] == (None, 1, False, True)
    levy = game.rules.units["levy"]
    assert game.offers("red", "A1") == {"levy": (levy.steps, levy.cost)}


def test_it_says_which_answers_may_be_kept(game):
    firepower, move = frozenset({"firepower"}), frozenset({"move"})
    assert game.is_constant(game.block("a"), firepower)
    assert game.is_constant(game.block("zeal"), move)
    assert not game.is_constant(game.block("zeal"), firepower)


def test_questions_never_use_up_the_allowance_of_steps(game):
    zeal = game.place("zeal", "B2")
    game._world.spent = MAX_STEPS
    assert game.firepower(zeal) > 1


def test_an_attack_uses_up_its_hexside(game):
    limit = game.hexside_limit("A1", "B1", "red")
    game.try_order("red", "move a B1")
    assert game.hexside_room("A1", "B1", "red") == limit - 1
    assert game.check("red", "move b A2") is None
    game.clear_turn()
    assert (game.hexside_room("A1", "B1", "red"), game.moved) == (limit, set())


def test_a_tried_order_stops_short_of_what_comes_next(game):
    for player, order in [("red", "move a B1"), ("red", "done"), ("blue", "done")]:
        game.apply(player, order)
    assert (game.battle, game.round, game.acted) == ("B1", 1, ())
    assert game.check("red", "fire a")
    with pytest.raises(IllegalOrder):
        game.try_order("red", "fire a")
    game.set_dice(first=[1, 6, 6, 6])
    game.try_order("blue", "fire z")
    assert (game.block("a").steps, game.acted) == (2, ("z",))
    assert game.waiting_for == ()
    game.play(lambda player: None)
    assert game.legal_orders("red", verb="fire")


def test_suppositions_set_off_triggers_and_keep_the_decision(game):
    decision = game.decision("red")
    assert (game.decision_kind("red"), game.decision_kind("blue")) == (decision.kind, None)
    game.announce("round_end", hex="A1")
    assert game.block("zeal").steps == 1
    game.hand_over("blade", "zeal")
    assert (game.artifacts["blade"].carrier, game.gold["A1"]) == ("zeal", 1)
    game.eliminate("zeal")
    assert game.gold["A1"] == 4
    assert game.decision("red")[:2] == decision[:2]
    check_state(game)


def test_placing_and_control_show_in_scores_and_objectives(game):
    assert (game.who_meets("home"), game.scores()) == ([], {"red": 1, "blue": 3})
    game.place("a", "A2")
    game.set_control("C2", "red")
    assert (game.who_meets("home"), game.scores()) == (["red"], {"red": 4, "blue": 0})
    assert (game.stacks["A1"], game.stacks["A2"], game.outcome) == (("b", "zeal"), ("a",), None)


def test_an_order_listed_before_a_supposition_is_checked_again(game):
    order = game.legal_orders("red", verb="move", block="a")[0]
    game.eliminate("a")
    with pytest.raises(IllegalOrder):
        game.apply("red", order)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda game: game.place("a", "Z9"),
        lambda game: game.place("nobody", "A2"),
        lambda game: game.eliminate("nobody"),
        lambda game: game.hand_over("nothing", "a"),
        lambda game: game.announce("never"),
        lambda game: game.set_control("B2", "red"),
        lambda game: game.set_control("A1", "green"),
    ],
)
def test_a_wrong_name_changes_nothing(game, mistake):
    before = game._world.state.copy()
    with pytest.raises(LookupError):
        mistake(game)
    assert game._world.state == before


def test_it_plays_to_the_end(game):
    game.play(lambda player: "done")
    assert (game.outcome.winner, game.turn) == ("blue", 2)
