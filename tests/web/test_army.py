"""The army screen's drafts, through the server."""

import pytest
from web.test_browser import given

BUDGET = ("    pool: {levy: 1, rider: 1}\n", "    budget: 6\n    pool: {levy: 2, rider: 1}\n")
SECOND_CITY = ("    D2:", "    A2: {name: Redford, value: 1, home: red}\n    D2:")


def rule(effects):
    return "map:", f"special_rules:\n  odd:\n    effects: |\n      {effects}\nmap:"


def levy(hex_, steps=1):
    return {"verb": "raise", "what": "levy", "hex": hex_, "steps": steps}


@pytest.fixture
def post(client):
    def send(table, route, status=200, **body):
        link = next(link for link, seats in table.links.items() if seats == ["red"])
        body["token"] = table.state("red")["token"]
        reply = client.post(f"/play/{link}/{route}", json=body)
        assert reply.status_code == status, reply.text
        return reply.json()

    return send


def test_a_draft_may_come_in_any_order_and_gives_nothing(lay, post):
    table = lay(BUDGET, SECOND_CITY)
    screen = post(table, "draft", draft=[levy("A1"), levy("A2", 2)])
    assert screen["orders"] == ["raise levy A2 2", "raise levy A1 1", "done"]
    assert (screen["gold"], screen["problems"]) == ("3 gold left", [])
    assert screen["warnings"] == ["You have 3 gold left, and it would be lost."]
    assert not given(table)


def test_what_is_amiss_with_a_draft_is_said_once(lay, post):
    table = lay(
        BUDGET, SECOND_CITY, rule('forbid raise as odd.horses "no horses" if unit == rider')
    )
    (problem,) = post(table, "draft", draft=[levy("A1"), levy("A1")])["problems"]
    assert problem.endswith("Redford (A2) has none.")
    screen = post(table, "draft", draft=[levy("A2", 4), levy("A1", 4)])
    assert screen["gold"] == "2 gold over" and len(screen["problems"]) == 1
    screen = post(table, "draft", draft=[{"verb": "raise", "what": "rider", "hex": "A2"}])
    assert "no horses" in screen["problems"][0] and screen["rows"][0]["refused"]


def test_listed_blocks_are_placed_and_artifacts_bought(lay, post):
    late = ("      guard:", "      late: {unit: rider, deploy: [A2, B2]}\n      guard:")
    table = lay((BUDGET[0], "    budget: 9\n    pool: {sword: 1}\n"), late)
    screen = post(table, "draft", draft=[{"verb": "raise", "what": "sword"}])
    assert screen["orders"] == ["raise sword A1 2", "deploy late A2", "done"]
    assert screen["rows"][1]["hexes"] == ["A2", "B2"]
    assert post(table, "army", orders=screen["orders"])["given"] == 3


def test_a_draft_shows_no_die_and_no_secret(lay, post):
    def screens(*changes):
        table = lay(BUDGET, rule("on raise { add_to_pool(rider, player, roll(1)) }"), *changes)
        yield post(table, "draft", suggest=0)
        for table.saved.game._world.state.seed in range(4):
            yield post(table, "draft", draft=[levy("A1")])

    suggested, *drafts = screens()
    assert all(one == drafts[0] for one in drafts)
    assert suggested["rows"] and not suggested["problems"]
    assert next(screens(("secret: {unit: levy", "secret: {unit: rider"))) == suggested


def test_an_army_is_given_whole_or_not_at_all(lay, post):
    table = lay(BUDGET)
    before = table.saved.path.read_bytes(), table.saved.game.view(None)
    reply = post(table, "army", 422, orders=["raise levy A1 4", "raise levy A1 4", "done"])
    assert "4 gold" in reply["error"] and not given(table)
    assert (table.saved.path.read_bytes(), table.saved.game.view(None)) == before


@pytest.mark.parametrize(
    "effect",
    [
        'on raise choose spot from [A2, B2] { say("{spot}") }',
        "on raise { add_to_pool(rider, player, roll(1)) }",
    ],
)
@pytest.mark.parametrize("failing", ["raise levy A1 4", "raise levy nowhere"])
def test_a_question_or_a_die_cannot_be_taken_back_with_the_rest(lay, post, effect, failing):
    table = lay(BUDGET, rule(effect))
    assert post(table, "army", orders=["raise levy A1 4", failing, "done"])["given"] == 1
    assert given(table) == ["raise levy A1 4"]


def test_a_bad_draft_is_refused(lay, post):
    table = lay(BUDGET)
    for entry in (7, {}, levy("A1", "2"), levy("A1", -1), levy("A1") | {"verb": "fire"}):
        post(table, "draft", 400, draft=[entry])
    post(table, "draft", 422, draft=[levy("nowhere")])
    post(table, "army", 400, orders="done")
    assert post(table, "draft", draft=[levy("D2"), levy("A1", 99)])["problems"]
    post(table, "army", orders=["done"])
    post(table, "draft", 422, draft=[])
