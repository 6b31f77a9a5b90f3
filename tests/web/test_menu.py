from random import Random

import pytest

from wkrules.documents import Problems
from wkrules.messages import Message
from wkrules.scenario.document import locate
from wkrules.scenario.loading import load
from wkrules.scenario.saves import SavedGame
from wkrules.web.table import Table


def leaves(picks, path=()):
    """Each whole or begun order, with the picks that lead to it."""
    assert len({pick["key"] for pick in picks}) == len(picks)
    for pick in picks:
        assert pick["label"] and len(pick.keys() & {"order", "begun", "next"}) == 1
        if "next" in pick:
            yield from leaves(pick["next"], (*path, pick))
        elif "again" not in pick:
            yield pick.get("order") or pick["begun"], (*path, pick)


def clickable(table, player, picks):
    for order, (*_, last) in leaves(picks):
        if "begun" in last:
            reply = table.next_choice(player, order, table.state(player)["token"])
            yield from clickable(table, player, reply["picks"])
        else:
            yield order


def give(table, player, *orders):
    for order in orders:
        state = table.answer(player, order, table.state(player)["token"])
    return state


@pytest.mark.parametrize("name", ["treasure-hunt", "sea-invasion", "22-treasury", "05-chosen-city"])
def test_the_menu_holds_each_legal_order_once(name):
    loaded, rng = load(locate(name), Problems()), Random(0)
    seats = {seat: "person" for seat in loaded.config.seats if seat not in loaded.config.automatic}
    table = Table(SavedGame.new(loaded, None, seed=1, seats=seats))
    game = table.saved.game
    while game.outcome is None and len(table.saved.orders) < 80:
        player = game.waiting_for[0]
        offered = list(clickable(table, player, table.state(player)["decision"]["menu"]))
        assert sorted(offered) == sorted(map(str, game.legal_orders(player)))
        give(table, player, rng.choice(offered))


def test_hexside_use_and_pinning_are_shown(lay):
    table = lay()
    state = give(table, "red", "move pike C1")
    assert [(mark["label"], mark["full"]) for mark in state["crossings"]] == [("1/2", False)]
    attack = dict(leaves(state["decision"]["menu"]))["move mage C1"]
    assert attack[1]["tone"] == "attack" and attack[-1]["note"].startswith("1 of 2")
    assert give(table, "red", "done")["crossings"] == state["crossings"]
    pieces = {piece["id"]: piece for piece in give(table, "blue", "move rival D1")["pieces"]}
    assert (pieces["rival"]["mark"], pieces["mob"]["mark"]) == ("moved", "pinned")


def test_overstacking_is_shown_before_it_costs_a_block(lay):
    crowd = "".join(f"      extra_{n}: {{unit: levy, at: B1}}\n" for n in range(4))
    table = lay(("      guard:", f"{crowd}      guard:"))
    paths = dict(leaves(table.state("red")["decision"]["menu"]))
    assert paths["move guard B1"][-1]["warning"] == str(
        Message("warning.crowded", hex="B1", count=6)
    )
    assert "warning" not in paths["move guard A2"][-1] and len(paths["done"]) == 1
    state = give(table, "red", "move guard B1")
    assert state["overstacked"] == [{"hex": "B1", "count": 7, "limit": 6}]
    assert "B1" in dict(leaves(state["decision"]["menu"]))["done"][0]["ask"]


def test_the_battle_panel_follows_the_engines_firing_order(lay):
    table = lay()
    give(table, "red", "move pike C1", "move mage C1", "done")
    battle = give(table, "blue", "done")["battle"]
    turns = {fighter["block"]: fighter["turn"] for fighter in battle["fighters"]}
    assert turns == {"mage": 1, "rival": 2, "mob": 3, "pike": 4}
    give(table, "red", "pass mage")
    after = fighters(give(table, "blue", "pass rival", "pass mob"))
    assert [name for name, fighter in after.items() if not fighter["acted"]] == ["pike"]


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
    assert str(Message("warning.last_step", block="mage")) in spells["cast mage storm"][1]["note"]
    assert "note" not in spells["cast mage spark"][1]


def fight(table):
    give(table, "red", "move pike C1", "move mage C1", "done")
    give(table, "blue", "done")
    return table


def fighters(state):
    return {fighter["block"]: fighter for fighter in state["battle"]["fighters"]}


def test_a_defender_is_told_of_the_attack_and_the_camps_face_each_other(lay):
    table = lay(("      mob:", "      more: {unit: levy, at: C1}\n      mob:"))
    assert "alarm" not in give(table, "red", "move pike C1")["decision"]
    give(table, "red", "done")
    state = table.state("blue")
    assert state["decision"]["alarm"] == str(Message("panel.attacked", places=["C1"]))
    rows = {(piece["spot"][1], piece["owner"]) for piece in state["pieces"] if piece["hex"] == "C1"}
    assert [owner for _, owner in sorted(rows)] == ["red", "blue"]


def test_a_dispel_names_the_spell_and_gives_the_engines_odds(lay):
    table = fight(lay())
    give(table, "red", "cast mage bolt mob")
    decision = table.state("blue")["decision"]
    assert "Bolt" in decision["prompt"]
    note = dict(leaves(decision["menu"]))["dispel rival"][-1]["note"]
    give(table, "blue", "dispel rival")
    (tried,) = (event for event in table.saved.game.events("blue") if event.kind == "dispel")
    assert f"needing {tried.data['needed']}" in note


def test_a_hit_says_how_many_are_left_and_which_would_kill(lay):
    sure = "content: {units: {giant: {steps: 3, combat: A6, move: 1, cost: 1}}}\nmap:"
    table = lay(
        ("map:", sure),
        ("pike: {unit: levy", "pike: {unit: giant"),
        ("rival: {unit: adept, at: C1}", "rival: {unit: levy, at: C1, steps: 2}"),
        ("mob: {unit: levy, at: C1}", "mob: {unit: levy, at: C1, steps: 2}"),
    )
    table.set_standing("blue", "hits", "ask")
    give(fight(table), "red", "pass mage", "fire pike")
    state = table.state("blue")
    assert state["decision"]["prompt"] == str(Message("panel.take_hits", count=3))
    assert [(pick["about"], pick.get("cost")) for pick in state["decision"]["menu"]] == [
        ("C1, 2 of 4 steps", None)
    ] * 2
    (throw,) = (part for part in state["log"]["lines"][-1]["parts"] if "dice" in part)
    assert [hit for _, hit in throw["dice"]] == [True] * 3
    decision = give(table, "blue", "hit mob")["decision"]
    assert decision["prompt"] == str(Message("panel.take_hits", count=1))
    assert [pick["cost"] for pick in decision["menu"]] == [str(Message("cost.last_step"))] * 2


def test_the_battle_panel_counts_rounds_and_every_step_lost(lay):
    table = fight(lay(("rules: {turns: 1}", "rules: {turns: 1, rounds: 2}")))
    state = give(table, "red", "cast mage spark")
    assert state["battle"]["stage"] == "Round 1 of 2" and fighters(state)["mage"]["lost"] == 1
    assert not fighters(state)["mage"]["earlier"]
    give(table, "blue", "done", "pass rival", "pass mob")
    state = give(table, "red", "pass pike")
    assert state["battle"]["stage"] == "Round 2 of 2. Then the attackers must retreat"
    assert fighters(state)["mage"]["earlier"]


def test_a_missing_retreat_is_explained(lay):
    table = fight(lay())
    (mage,) = table.state("red")["decision"]["menu"]
    assert "round 1" in mage["barred"]
    give(table, "red", "pass mage")
    give(table, "blue", "pass rival", "pass mob")
    (mage,) = give(table, "red", "pass pike")["decision"]["menu"]
    assert "barred" not in mage


def test_a_full_hexside_is_the_reason_given_for_no_retreat(lay):
    table = lay(
        ("guard: {unit: levy, at: A1", "red-levy-9: {unit: levy, at: B1"),
        ("secret: {unit: levy, at: D2", "secret: {unit: levy, at: A2"),
    )
    give(table, "red", "move pike C1", "move mage C1", "move red-levy-9 B2 C1", "done")
    give(table, "blue", "move secret B2", "done")
    give(table, "red", "pass mage")
    give(table, "blue", "pass rival", "pass mob")
    give(table, "red", "pass pike", "pass red-levy-9", "retreat mage B1")
    give(table, "blue", "pass rival", "pass mob")
    state = give(table, "red", "retreat pike B1")
    assert "only 2" in state["decision"]["menu"][0]["barred"]
    assert fighters(state)["red-levy-9"]["label"] == "Levy"


def test_a_block_that_is_cut_off_is_told_what_closes_each_way_out(lay):
    table = lay(("secret: {unit: levy, at: D2", "secret: {unit: rider, at: A2"))
    give(table, "red", "move pike C1", "move mage C1", "done")
    give(table, "blue", "move secret B1 C1", "done")
    while not table.state("red")["battle"]["stage"].startswith("Round 2"):
        (player,) = table.saved.game.waiting_for
        give(table, player, f"pass {table.state(player)['decision']['menu'][0]['piece']}")
    (mage,) = table.state("red")["decision"]["menu"]
    assert "no neighbouring hex" in mage["barred"]
    assert str(Message("retreat.not_last_in", hex="B1", player="blue")) in mage["reasons"]


def test_a_wizards_retreat_is_listed_before_its_spells(lay):
    table = fight(lay())
    give(table, "red", "pass mage")
    give(table, "blue", "pass rival", "pass mob")
    (mage,) = give(table, "red", "pass pike")["decision"]["menu"]
    verbs = [pick["key"].split()[0] for pick in mage["next"]]
    assert list(dict.fromkeys(verbs)) == ["fire", "retreat", "cast", "pass"]


def test_a_city_says_what_its_gold_is_too_little_for(lay):
    poor = (
        ("value: 3, home: red, gold: 4", "value: 1, home: red, gold: 1"),
        ("at: A1, steps: 1", "at: A1"),
        ("{levy: 1, rider: 1}", "{levy: 1, dear: 1}"),
        ("map:", "content: {units: {dear: {steps: 2, combat: C1, move: 1, cost: 9}}}\nmap:"),
    )
    table = lay(*poor)
    give(table, "red", "done")
    give(table, "blue", "done")
    (new,) = (one for one in table.state("red")["decision"]["menu"] if one.get("role") == "new")
    assert new["barred"] == "Too dear for now: Dear (9 gold)."
    decision = give(table, "red", "recruit levy A1")["decision"]
    assert "note" not in decision["places"][0]
    table = lay(*poor, ("levy: 1, dear", "dear"))
    give(table, "red", "done")
    give(table, "blue", "done")
    decision = table.state("red")["decision"]
    assert decision["places"][0]["note"] == str(Message("panel.save_up", gold=9))
    assert decision["hint"] == str(Message("panel.spent"))


def test_a_log_line_about_a_hidden_block_begins_with_a_capital(lay):
    table = lay()
    give(table, "red", "move guard A2", "done")
    openings = {line["parts"][0]["text"] for line in table.log("blue")}
    assert "One of red's blocks" in openings


def test_the_score_is_broken_down(lay):
    bonus = "special_rules: {crown: {effects: 'points += 4 if hex == D2'}}\nmap:"
    assert lay(("map:", bonus)).state("red")["standings"] == [
        {"side": "blue", "score": 6, "parts": [("Bluewater (D2)", 2), ("Special rules", 4)]},
        {"side": "red", "score": 3, "parts": [("Redgate (A1)", 3)]},
    ]
