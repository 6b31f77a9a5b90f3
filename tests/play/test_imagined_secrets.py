"""An imagined game's hidden variables could be the true ones, and owe nothing to those."""

from random import Random

import pytest
import yaml
from click.testing import CliRunner
from random_play import loaded

from wkrules import Sandbox, load_scenario
from wkrules.analysis.referee import _diagnosis
from wkrules.bots.seating import BotError, Bots
from wkrules.cli import main
from wkrules.scenario.saves import SavedGame

LEVY = {"steps": 4, "combat": "C1", "move": 2, "cost": 1}
HIDDEN = {"hidden": True}
SHARE = "on player_start { player.share = 1d3 }\nfirepower += 3 / player.share if round > 0"


def document(effects, variables, *, levy=None, actions=None, turns=2):
    return {
        "format": 1,
        "name": "Secrets",
        "rules": {"turns": turns},
        "content": {"units": {"levy": LEVY | (levy or {})}},
        "map": {"grid": ". . .", "cities": {"C1": {"value": 2, "home": "blue"}}},
        "players": {
            "red": {"blocks": {n: {"unit": "levy", "at": "A1"} for n in "ac"}},
            "blue": {"blocks": {"b": {"unit": "levy", "at": "C1"}}},
        },
        "variables": variables,
        "special_rules": {
            "rule": {"effects": f"first_player = blue\n{effects}", "actions": actions or {}}
        },
    }


def imagined(game, key, times=30):
    found = (Sandbox.imagine(game, "red", Random(n)).variables.get(key) for n in range(times))
    return list(found)


def wait_for_red(game, turn=1):
    while (game.turn, game.waiting_for) != (turn, ("red",)) or game.view("red").phase != "move":
        game.apply(game.waiting_for[0], game.default_order(game.waiting_for[0]))
    return game


def test_a_secret_is_drawn_afresh_and_the_true_one_has_no_part_in_it(tmp_path):
    scenario = loaded(document(SHARE, {"share": HIDDEN | {"per": "player"}}), tmp_path)
    games = [wait_for_red(scenario.start(seed=seed)) for seed in range(20)]
    values = [game.view(None).variables for game in games]
    alike = [g for g, v in zip(games, values, strict=True) if v["red.share"] == 2]
    assert len({game.view(None).variables["blue.share"] for game in alike}) > 1
    (guesses,) = {tuple(imagined(game, ("share", "blue"))) for game in alike}
    assert set(guesses) == {1, 2, 3}
    assert set(imagined(alike[0], ("share", "red"))) == {2}


@pytest.mark.parametrize(
    ("effects", "possible"),
    [
        ("on turn_start { secret += 1 }", {3}),
        ("on turn_start if turn == 2 { secret = 4 + 1d2 }", {5, 6}),
        ("on turn_start if turn == 4 { secret = 9 }", {None}),
        ("on build_end { then { secret += 10 } }", {20}),
        ("on game_start choose n from [7, 8] by blue { secret = n }", {7, 8}),
        ("on game_start choose n from [1, 2] by players { secret = red.n + blue.n }", {2, 3, 4}),
        ("once on move_start { secret += 1 }", {1}),
        ("on turn_end { open += 2 }\non turn_start if open == 4 { secret = open }", {4}),
    ],
)
def test_it_is_what_the_rules_could_have_made_it_by_now(tmp_path, effects, possible):
    scenario = loaded(document(effects, {"secret": HIDDEN, "open": {}}, turns=5), tmp_path)
    game = wait_for_red(scenario.start(seed=1), turn=3)
    assert set(imagined(game, ("secret", None))) == possible
    again = Sandbox.imagine(game, "red", Random(0))
    assert set(imagined(again, ("secret", None))) == possible


def test_a_hidden_blocks_own_variable_is_set_as_its_effects_would(tmp_path):
    levy = {"effects": "on game_start { self.zeal = 1d2 }; on move { self.zeal += 10 }"}
    game = loaded(document("", {"zeal": {"per": "block"}}, levy=levy), tmp_path).start(seed=1)
    game.apply("blue", "move b B1")
    assert set(imagined(wait_for_red(game), ("zeal", "b"))) == {11, 12}


def test_an_unseen_action_counts_only_if_it_showed(tmp_path):
    pick = {"phase": "move", "choose": {"n": "[1, 2, 3]"}}
    actions = {
        "plot": pick | {"effect": "secret = n"},
        "arm": pick | {"effect": "secret = n; armed = true"},
    }
    variables = {"secret": HIDDEN, "armed": {"start": False}}
    scenario = loaded(document("", variables, actions=actions), tmp_path)

    def guesses(order):
        game = scenario.start(seed=1)
        game.apply("blue", order)
        return imagined(wait_for_red(game), ("secret", None))

    assert set(guesses("plot b 2")) == {None}
    assert guesses("arm b 1") == guesses("arm b 3")
    assert set(guesses("arm b 1")) == {1, 2, 3}


def test_a_card_that_was_drawn_unseen_or_played_sets_its_secrets(tmp_path):
    effects = "on game_start { draw(blue, fate); draw(blue, plots) }"
    effects += "\non draw if card.deck == fate { omen = card.worth }"
    cards = {name: {"figures": {"worth": n}} for n, name in enumerate(["ill", "fair"], 1)}
    cards["plot"] = {"phase": "move", "effect": "secret = 4 + 1d2"}
    decks = {"fate": {"cards": {"ill": 1, "fair": 1}}, "plots": {"cards": {"plot": 1}}}
    scenario = document(effects, {"secret": HIDDEN, "omen": HIDDEN})
    game = loaded(scenario | {"cards": cards, "decks": decks}, tmp_path).start(seed=1)
    game.apply("blue", "play blue plot")
    assert set(imagined(wait_for_red(game), ("secret", None))) == {5, 6}
    assert set(imagined(game, ("omen", None))) == {1, 2}


def test_a_secret_fits_the_ratings_that_show_it(tmp_path):
    effects = "on game_start { secret = 1d2 }\nfirepower += secret"
    game = wait_for_red(loaded(document(effects, {"secret": HIDDEN}), tmp_path).start(seed=1))
    assert set(imagined(game, ("secret", None), 10)) == {game.view(None).variables["secret"]}


def test_a_deck_lacks_the_cards_that_all_saw_drawn_even_after_resuming(tmp_path):
    path = tmp_path / "s.yaml"
    path.write_text(yaml.safe_dump(document("", {}, turns=5) | {"packs": ["event-deck"]}))
    scenario = load_scenario(path)._loaded
    with SavedGame.new(scenario, tmp_path / "g.json", seed=3, seats={}) as saved:
        wait_for_red(saved.game, turn=2)
        saved._note_step({"player": "red", "order": "done"}, None)
        saved.write()
    game = SavedGame.read(tmp_path / "g.json").game
    assert set(imagined(game, ("deck", None))) == {tuple(game.view(None).variables["deck"])}


_IMPOSSIBLE = "firepower += 3 / (block.steps / 4) if block.owner == blue and round == 0"
"""It fails for a block of blue's below full strength, which there never is out of battle."""


@pytest.mark.parametrize(
    "command",
    [
        "run s.yaml -q --bot greedy",
        "run s.yaml -q --bot search",
        "fuzz s.yaml --games 20 --jobs 1",
        "simulate s.yaml --games 3 --jobs 1",
    ],
)
@pytest.mark.parametrize("effects", [SHARE, f"firepower = 0\n{_IMPOSSIBLE}\ndice = 0"])
def test_no_command_blames_the_real_game(tmp_path, monkeypatch, command, effects, no_workers):
    monkeypatch.chdir(tmp_path)
    variables = {"share": HIDDEN | {"per": "player"}}
    loaded(document(effects, variables, turns=1), tmp_path, "s.yaml")
    result = CliRunner().invoke(main, command.split())
    assert result.exit_code == 0, result.output
    assert not (tmp_path / "failed-games").exists()


def test_a_bot_that_does_not_catch_an_imagined_fault_is_itself_at_fault(tmp_path):
    class Careless:
        def decide(self, situation):
            while True:
                game = situation.imagine()
                game.firepower(game.block("b"))

    game = wait_for_red(loaded(document(_IMPOSSIBLE, {}), tmp_path).start(seed=1))
    with pytest.raises(BotError, match="a game that it imagined") as caught:
        Bots({"red": Careless()}, 1).ask(game, "red")
    assert _diagnosis(caught.value)[0] == "bot"
