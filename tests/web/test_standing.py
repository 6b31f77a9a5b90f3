"""The routes for standing orders and resigning."""


def paths(table):
    return {seats[0]: f"/play/{link}/" for link, seats in table.links.items() if len(seats) == 1}


def rules(state):
    return {one["topic"]: one["rule"] for one in state["standing"]}


def test_fire_with_all_is_a_seats_own_and_a_stale_click_is_refused(lay, client):
    table = lay(
        ("mage: {unit: sorcerer", "mage: {unit: bowman"),
        ("rival: {unit: adept", "rival: {unit: keep"),
        ("mob: {unit: levy", "mob: {unit: keep"),
    )
    at = paths(table)
    for player, order in [
        ("red", "move mage C1"),
        ("red", "move pike C1"),
        ("red", "done"),
        ("blue", "done"),
    ]:
        table.answer(player, order, table.state(player)["token"])
    asked = {"topic": "fire", "rule": "round", "token": table.state("red")["token"]}
    state = client.post(f"{at['red']}standing", json=asked).json()
    assert rules(state) == {"hits": "cheapest", "dispel": "ask", "fire": "round"}
    assert ("red", "fire mage") in [(who, str(order)) for who, order in table.saved.orders]
    assert rules(client.get(f"{at['blue']}state").json())["fire"] == "ask"
    assert client.post(f"{at['red']}standing", json=asked).status_code == 409
    refused = client.post(f"{at['red']}standing", json={"topic": "fire", "rule": "never"})
    assert (refused.status_code, '"fire" takes' in refused.json()["error"]) == (422, True)


def test_a_seat_resigns_out_of_turn(lay, client):
    blue = paths(lay())["blue"]
    assert "ends at once" in client.get(f"{blue}state").json()["resign_warning"]
    state = client.post(f"{blue}resign", json={}).json()
    assert (state["outcome"]["text"], state["can_resign"]) == ("red wins by resignation.", False)
    assert client.post(f"{blue}resign", json={}).status_code == 422
