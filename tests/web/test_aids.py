import gc
import threading
import weakref

import pytest
from web.test_browser import given

from wkrules.analysis import attack_odds
from wkrules.scenario.saves import SaveError
from wkrules.web import aids
from wkrules.web.table import Refused

STACK = (
    "      guard:",
    "      ram: {unit: ram, at: B1}\n      horse: {unit: rider, at: B1}\n      guard:",
)


@pytest.fixture(autouse=True)
def few_battles(monkeypatch):
    monkeypatch.setattr(attack_odds, "BATTLES", 12)


def token(table, player="red"):
    return table.state(player)["token"]


def together(table, names, goal):
    return table.answer_together("red", names.split(), goal, token(table))


def odds(table, names, goal="C1"):
    return aids.odds(table, "red", tuple(names.split()), goal, token(table))


def test_the_odds_warn_of_an_enemy_who_has_yet_to_move(lay):
    table = lay()
    assert odds(table, "pike")["risk"].startswith("blue moves after you")
    table.answer("red", "done", token(table))
    answer = aids.odds(table, "blue", ("mob",), "B1", token(table, "blue"))
    assert answer["text"] and "risk" not in answer


def test_the_quick_go_round_and_leave_the_near_hexside_to_the_slow(lay):
    table = lay(STACK)
    state = together(table, "horse mage pike ram", "C1")
    assert state["notice"] == [] and given(table)[0] == "move ram C1"
    assert {piece["hex"] for piece in state["pieces"] if piece["id"] in ("horse", "pike")} == {"C1"}


def test_those_that_stay_are_named_with_the_reason_and_undo_takes_back_one_stack(lay):
    rams = "".join(f"      ram_{n}: {{unit: ram, at: B1}}\n" for n in range(3))
    table = lay(("      guard:", f"{rams}      fort: {{unit: keep, at: B1}}\n      guard:"))
    table.answer("red", "move guard A2", token(table))
    fort, ram = together(table, "ram_0 ram_1 ram_2 fort", "C1")["notice"]
    assert "never moves" in fort and "only 2 blocks may attack" in ram and len(given(table)) == 3
    with pytest.raises(Refused, match="only 2 blocks may attack"):
        together(table, "ram_2", "C1")
    table.undo("red", token(table))
    assert given(table) == ["move guard A2"]
    for order in ("move ram_0 C1", "move ram_1 C1"):
        table.answer("red", order, token(table))
    table.undo("red", token(table))
    assert given(table) == ["move guard A2", "move ram_0 C1"]


def test_a_stack_does_not_overfill_a_hex(lay):
    crowd = "".join(f"      extra_{n}: {{unit: levy, at: A1}}\n" for n in range(4))
    table = lay(("      guard:", f"{crowd}      guard:"))
    state = together(table, "mage pike", "A1")
    assert given(table) == ["move mage A1"] and "keeps only 6" in state["notice"][0]


def test_a_hidden_name_fares_as_an_unknown_one(lay):
    table, said = lay(), set()
    for name in ("mob", "nobody"):
        with pytest.raises(Refused) as refused:
            together(table, name, "D1")
        said.add(str(refused.value))
    assert len(said) == 1 and odds(table, "mob", "Z9") == odds(table, "pike", "A2") == {}


def test_the_odds_rise_with_the_force_and_leave_the_game_alone(lay):
    giant = "content: {units: {giant: {steps: 4, combat: A6, move: 1, cost: 1}}}\nmap:"
    table = lay(("map:", giant), ("pike: {unit: levy", "pike: {unit: giant"))
    before = table.saved.path.read_bytes()
    assert odds(table, "guard")["tag"] == "under 5% to win"
    assert odds(table, "pike mage")["tag"] == "over 95% to win"
    table.saved.write()
    assert table.saved.path.read_bytes() == before
    together(table, "pike mage", "C1")
    assert odds(table, "")["tag"] == "over 95% to win"


def test_the_odds_and_the_hint_are_the_same_whatever_is_hidden(lay):
    def after(order):
        table = lay(
            ("turns: 1", "turns: 2"), ("secret: {unit: levy, at: D2", "secret: {unit: ram, at: C1")
        )
        saved = table.saved
        while saved.game.turn < 2 or saved.game.waiting_for != ("red",):
            player = saved.game.waiting_for[0]
            if (player, saved.game.juncture[:2]) == ("blue", (1, "move")):
                saved.apply(player, order)
            saved.apply(player, "done")
        return odds(table, "mage pike"), aids.hint(table, "red", token(table))

    one, other = after("move rival D1"), after("move secret D1")
    assert one == other and one[0]["text"] and one[1]["keys"]


def test_the_odds_are_worked_out_once_and_hold_nobody_up(lay, monkeypatch):
    table, calls = lay(), []

    def meanwhile(*asked):
        other = threading.Thread(target=lambda: calls.append(table.state("blue")["player"]))
        other.start()
        other.join(5)
        assert calls
        return attack_odds.attack_odds(*asked)

    monkeypatch.setattr(aids, "attack_odds", meanwhile)
    assert odds(table, "pike") == odds(table, "pike") and calls == ["blue"]


def test_the_aids_keep_no_deleted_game_in_memory(lay, lobby):
    table = lay()
    assert odds(table, "pike") and aids.hint(table, "red", token(table))
    lobby.delete(table.saved.path.name)
    table = weakref.ref(table)
    gc.collect()
    assert table() is None


def test_a_block_that_is_shut_in_says_so(lay):
    ban = """'forbid move as gate.shut "the gate is shut" if block == pike'"""
    table = lay(("map:", f"special_rules: {{ban: {{effects: {ban}}}}}\nmap:"))
    pieces = table.state("red")["pieces"]
    assert [piece["id"] for piece in pieces if "why" in piece] == ["pike"]
    assert "the gate is shut" in next(piece["why"] for piece in pieces if "why" in piece)


@pytest.mark.parametrize("route", ["together", "odds"])
def test_blocks_must_be_a_list_of_names(lay, client, route):
    table = lay()
    link = next(link for link, seats in table.links.items() if seats == ["red"])
    body = {"blocks": [["pike"]], "hex": "C1", "token": token(table)}
    assert client.post(f"/play/{link}/{route}", json=body).status_code == 400
    stale = body | {"blocks": ["pike"], "token": "old"}
    reply = client.post(f"/play/{link}/{route}", json=stale)
    assert (reply.status_code == 409 or reply.json() == {}) and not given(table)


def test_a_stack_is_refused_a_place_that_is_no_hex(lay):
    with pytest.raises(Refused, match="nowhere") as refused:
        together(lay(), "pike", "nowhere")
    assert refused.value.status == 422


@pytest.mark.parametrize("is_final", [False, True])
def test_a_stack_that_cannot_be_saved_is_taken_back_or_says_that_it_stopped(lay, is_final):
    rolling = "special_rules: {luck: {effects: 'on arrive { say(\"{roll(1)}\") }'}}\nmap:"
    table = lay(("map:", rolling if is_final else "map:"))

    def write_only_one_order(path, parts):
        if len(table.saved.orders) > 1:
            raise SaveError("the disk is full")

    table.saved.write_file = write_only_one_order
    if is_final:
        assert "the other blocks stay" in together(table, "mage pike", "B2")["notice"][0]
    else:
        with pytest.raises(SaveError):
            together(table, "mage pike", "B2")
    assert len(given(table)) == is_final


def test_a_block_that_would_be_one_too_many_is_still_given_odds(lay):
    near = "B2", "C2", "D1"
    crowd = "".join(f"      from_{at}: {{unit: levy, at: {at}, count: 2}}\n" for at in near)
    table = lay(("      guard:", f"{crowd}      guard:"))
    together(table, " ".join(f"from_{at}-{n}" for at in near for n in (1, 2)), "C1")
    (pike,) = (one for one in table.state("red")["decision"]["menu"] if one.get("piece") == "pike")
    assert "keeps only 6" in next(one for one in pike["next"] if one.get("hex") == "C1")["warning"]
    assert odds(table, "pike")["tag"].endswith("to win")


@pytest.mark.parametrize(("lost", "dealt"), [(0.2, 0.4), (0.2, 2), (2, 0.4)])
def test_the_odds_never_speak_of_no_steps(lay, monkeypatch, lost, dealt):
    monkeypatch.setattr(aids, "attack_odds", lambda *_: attack_odds.Prospect(0.55, lost, dealt))
    text = odds(lay(), "pike")["text"]
    assert (
        "little or no" in text and " 0" not in text and ("2 steps" in text) == (2 in (lost, dealt))
    )
