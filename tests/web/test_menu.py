from random import Random

import pytest

from wkrules.documents import Problems
from wkrules.scenario.document import locate
from wkrules.scenario.loading import load
from wkrules.scenario.saves import SavedGame
from wkrules.web.table import Table


def leaves(picks, path=()):
    assert len({pick["key"] for pick in picks}) == len(picks)
    for pick in picks:
        assert pick["label"] and ("order" in pick) != ("next" in pick)
        if "order" in pick:
            yield pick["order"], (*path, pick)
        else:
            yield from leaves(pick["next"], (*path, pick))


def give(table, player, *orders):
    for order in orders:
        state = table.answer(player, order, table.state(player)["token"])
    return state


@pytest.mark.parametrize("name", ["treasure-hunt", "sea-invasion", "22-treasury", "05-chosen-city"])
def test_the_menu_holds_each_legal_order_once(name):
    loaded, rng = load(locate(name), Problems()), Random(0)
    seats = {
        seat: "person" for seat in loaded.setting.seats if seat not in loaded.setting.automatic
    }
    table = Table(SavedGame.new(loaded, None, seed=1, seats=seats))
    game = table.saved.game
    while game.outcome is None and len(table.saved.orders) < 80:
        player = game.waiting_for[0]
        offered = [order for order, _ in leaves(table.state(player)["decision"]["menu"])]
        assert sorted(offered) == sorted(map(str, game.legal_orders(player)))
        give(table, player, rng.choice(offered))


def test_hexside_use_and_pinning_are_shown(lay):
    table = lay()
    state = give(table, "red", "move pike C1")
    assert [(mark["label"], mark["full"]) for mark in state["crossings"]] == [("1/2", False)]
    attack = dict(leaves(state["decision"]["menu"]))["move mage C1"]
    assert attack[1]["tone"] == "attack" and attack[-1]["note"].startswith("1 of 2")
    give(table, "red", "done")
    pieces = {piece["id"]: piece for piece in give(table, "blue", "move rival D1")["pieces"]}
    assert (pieces["rival"]["mark"], pieces["mob"]["mark"]) == ("moved", "pinned")


def test_overstacking_is_shown_before_it_costs_a_block(lay):
    crowd = "".join(f"      extra_{n}: {{unit: levy, at: B1}}\n" for n in range(4))
    table = lay(("      guard:", f"{crowd}      guard:"))
    paths = dict(leaves(table.state("red")["decision"]["menu"]))
    assert paths["move guard B1"][-1]["warning"] == "B1 keeps only 6 blocks"
    assert "warning" not in paths["move guard A2"][-1] and len(paths["done"]) == 1
    state = give(table, "red", "move guard B1")
    assert state["overstacked"] == [{"hex": "B1", "count": 7, "limit": 6}]
    assert "B1" in dict(leaves(state["decision"]["menu"]))["done"][0]["ask"]


def test_the_battle_panel_follows_the_engines_firing_order(lay):
    table = lay()
    give(table, "red", "move pike C1", "move mage C1", "done")
    battle = give(table, "blue", "done")["battle"]
    assert [fighter["turn"] for fighter in battle["fighters"]] == [1, 2, 3, 4]
    for fighter in battle["fighters"][:3]:
        battle = give(table, fighter["player"], f"pass {fighter['block']}")["battle"]
    assert [fighter["acted"] for fighter in battle["fighters"]] == [True, True, True, False]


def test_a_spell_that_takes_the_last_step_says_so_and_a_voyage_is_called_one():
    def menu(name, *orders):
        loaded = load(locate(name), Problems())
        table = Table(
            SavedGame.new(loaded, None, seed=1, seats={"red": "person", "blue": "person"})
        )
        if table.saved.game.waiting_for == ("blue",):
            give(table, "blue", "done")
        for order in orders:
            give(table, "red", order)
        while table.saved.game.waiting_for == ("blue",):
            give(table, "blue", "done")
        return dict(leaves(table.state("red")["decision"]["menu"]))

    assert menu("sea-voyage")["sail marine E1"][1]["label"] == "Sail to E1"
    spells = menu("magic-phase", "move mage C1", "done")
    assert "mage would be eliminated" in spells["cast mage storm"][1]["note"]
    assert "note" not in spells["cast mage spark"][1]
