"""The seven armies: what each holds, the published figures, and what no script can show."""

import re
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest
import yaml
from invariants import check_game
from random_play import DRILL, drill_scenario, loaded

ARMIES = ["amazons", "barbarians", "dwarves", "elves", "feudals", "orcs", "undead"]
FOLDER = Path(__file__).parents[2] / "content" / "armies"
PACKS = {army: yaml.safe_load((FOLDER / f"{army}.yaml").read_text("utf-8")) for army in ARMIES}
PUBLISHED = {
    "ranger": {"steps": 3, "combat": "A2", "cost": 4},
    "goblin": {"steps": 4, "cost": 1},
    "orc": {"cost": 2},
    "troll": {"steps": 3},
}


def duel(folder, red, blue, packs=("armies",), patch=None):
    """Red moves first, on a row of five hexes."""
    scenario = {
        "format": 1,
        "packs": [*packs],
        "content": {"special_rules": {"red_first": {"effects": "first_player = first(players)"}}},
        "map": {"grid": ". . . . ."},
        "players": {"red": {"blocks": red}, "blue": {"blocks": blue}},
    }
    if patch:
        scenario["content"]["patch"] = patch
    return loaded(scenario, folder)


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return duel(tmp_path_factory.mktemp("armies"), {}, {})._loaded.config.rules


def blocks_of(rules, army):
    return [rules.units[unit] for unit in rules.armies[army].blocks]


def test_one_pack_brings_all_seven_each_in_its_own_colour(rules):
    assert sorted(rules.armies) == ARMIES
    assert len({army.colour for army in rules.armies.values()}) == 7


@pytest.mark.parametrize("army", ARMIES)
def test_a_wizard_a_castle_three_cheap_troops_and_three_better(rules, army):
    blocks = blocks_of(rules, army)
    (wizard,) = (unit for unit in blocks if "wizard" in unit.traits)
    (castle,) = (unit for unit in blocks if "castle" in unit.traits)
    assert (str(wizard.rating)[:2], wizard.steps, wizard.cost) == ("A+", 4, 2)
    assert castle.cost == 2
    costs = sorted(unit.cost for unit in blocks if unit not in (wizard, castle))
    assert len(costs) == 6
    assert set(costs) == {1, 2, 4}
    assert costs[2] < costs[3]
    assert sum(unit.cost * unit.steps for unit in blocks) >= 60


def has_an_edge(unit, other):
    """An earlier letter, a higher figure, or a trait that the other lacks."""
    letter, firepower = unit["combat"][0], unit["combat"][-1]
    return (
        letter < other["combat"][0]
        or firepower > other["combat"][-1]
        or any(unit[figure] > other[figure] for figure in ("steps", "move"))
        or not set(unit.get("traits", ())) <= set(other.get("traits", ()))
    )


@pytest.mark.parametrize("army", ARMIES)
def test_no_block_is_simply_worse_than_another_of_its_cost(army):
    units = PACKS[army]["units"]
    assert not [
        (one, other)
        for one, other in permutations(PACKS[army]["armies"][army]["blocks"], 2)
        if units[one]["cost"] == units[other]["cost"] and not has_an_edge(units[one], units[other])
    ]


@pytest.mark.parametrize("army", ARMIES)
def test_the_wizard_knows_its_armys_spells(rules, army):
    (wizard,) = (unit for unit in blocks_of(rules, army) if "wizard" in unit.traits)
    assert sorted(wizard.spells) == sorted(PACKS[army]["spells"])
    spells = [rules.spells[spell] for spell in wizard.spells]
    assert 5 <= len(spells) <= 7
    assert {spell.level for spell in spells} == {1, 2, 3}
    assert {phase for spell in spells for phase in spell.phases} == {"move", "combat"}


def test_the_published_figures_are_used_and_no_others_are_marked(rules):
    assert "ranger" in rules.armies["elves"].blocks
    assert {"goblin", "orc", "troll"} <= set(rules.armies["orcs"].blocks)
    for pack in PACKS.values():
        assert "all other figures are this project's design" in pack["pack"]["text"]
        for id_, unit in pack["units"].items():
            known = PUBLISHED.get(id_, {})
            assert {figure: unit[figure] for figure in known} == known
            if "wizard" in unit.get("traits", ()):
                known = ["steps", "combat", "cost"]
            elif "castle" in unit.get("traits", ()):
                known = ["cost"]
            assert sorted(unit.get("published", ())) == sorted(known), id_


def entries(packs):
    sections = (pack.get(kind, {}) for pack in packs for kind in ("units", "traits", "spells"))
    return [item for section in sections for item in section.items()]


def test_no_id_needs_its_packs_name():
    drill = yaml.safe_load(DRILL.read_text("utf-8"))
    ids = Counter(id_ for id_, _ in entries([*PACKS.values(), drill]))
    assert [id_ for id_, uses in ids.items() if uses > 1] == []


def test_everything_has_a_text_that_shows_its_figures():
    assert entries(PACKS.values())
    for id_, entry in entries(PACKS.values()):
        assert entry["text"], id_
        assert set(re.findall(r"{(\w+)}", entry["text"])) == set(entry.get("figures", ())), id_


def test_foresight_shows_the_blocks_in_reach_for_one_turn(tmp_path):
    game = duel(
        tmp_path,
        {"mage": {"unit": "spellsinger", "at": "A1"}},
        {"near": {"unit": "orc", "at": "D1"}, "far": {"unit": "goblin", "at": "E1"}},
        patch={"spells": {"foresight": {"level": 1, "figures": {"reach": 3}}}},
    ).start()

    def seen():
        return [block.unit for block in game.view("red").blocks if block.owner == "blue"]

    assert seen() == [None, None]
    game.apply("red", "cast mage foresight")
    assert seen() == ["orc", None]
    while game.view("red").turn == 1:
        game.apply(game.waiting_for[0], "done")
    assert seen() == [None, None]


def test_a_siege_engines_rating_does_not_give_a_castle_away(tmp_path):
    gun, fort = {"unit": "bombard", "at": "A1"}, {"unit": "crypt", "at": "B1"}
    game = duel(tmp_path, {"gun": gun}, {"fort": fort}).start()

    def rating():
        return next(block.rating for block in game.view("red").blocks if block.name == "gun")

    usual = rating()
    game.apply("red", "move gun B1")
    assert rating() == usual
    while game.view("red").round < 1:
        game.apply(game.waiting_for[0], game.legal_orders(game.waiting_for[0])[-1])
    assert rating() > usual


def seven_armies(seed):
    """The crowded drill map, with each seat's blocks changed for an army."""
    scenario = drill_scenario(seed, players=7, turns=3)
    scenario["packs"] = ["armies"]
    for (name, seat), army in zip(scenario["players"].items(), ARMIES, strict=True):
        homes = list(dict.fromkeys(block["at"] for block in seat.pop("blocks").values()))
        units = PACKS[army]["armies"][army]["blocks"]
        seat["blocks"] = {
            f"{name}_{n}": {"unit": unit, "at": homes[n % 2]} for n, unit in enumerate(units)
        }
        seat["pool"] = {unit: count - 1 for unit, count in units.items() if count > 1}
        del seat["artifacts"]
    return scenario


@pytest.mark.parametrize("seed", range(2))
def test_random_games_of_all_seven_keep_the_invariants(tmp_path, seed):
    seen = check_game(loaded(seven_armies(seed), tmp_path).start(), seed, every=5)
    assert seen["order", "cast"]
