import json
import shutil
import threading
from contextlib import closing
from random import Random

import pytest
from click.testing import CliRunner

from wkrules.bots.seating import BotError
from wkrules.cli import main
from wkrules.engine import Order
from wkrules.scenario.saves import SavedGame, SaveError
from wkrules.web.lobby import Lobby
from wkrules.web.server import listen

PATIENCE = 30


class Seat:
    def __init__(self, client, table, *players):
        link = next(link for link, seats in table.links.items() if seats == list(players))
        self.client, self.path = client, f"/play/{link}/"

    def get(self, what="state", **query):
        return self.client.get(self.path + what, params=query)

    def post(self, what, **body):
        return self.client.post(self.path + what, json=body)

    @property
    def state(self):
        return self.get().json()

    def give(self, *orders):
        for order in orders:
            reply = self.post("order", order=order, token=self.state["token"])
            assert reply.status_code == 200, reply.text
        return reply


def building(client, table):
    red, blue = Seat(client, table, "red"), Seat(client, table, "blue")
    red.give("done")
    blue.give("done")
    assert red.state["decision"]["kind"] == "build"
    return red, blue


def test_a_refused_request_changes_neither_game_nor_file(client, lay):
    table = lay()
    red, blue = Seat(client, table, "red"), Seat(client, table, "blue")
    stale = red.state["token"]
    red.give("move guard A2")
    before = table.saved.path.read_bytes(), table.saved.game.view(None), red.state
    good = {"order": "move pike C1", "token": red.state["token"]}
    url, as_json = red.path + "order", {"content-type": "application/json"}
    refused = [
        (409, red.post("order", **good | {"token": stale})),
        (409, red.post("undo", token=stale)),
        (422, red.post("order", **good | {"order": "move pike D2 D1 C2"})),
        (422, red.post("order", **good | {"order": "dance"})),
        (422, red.post("order", **good | {"order": "move mob D1"})),
        (422, red.post("order", **good | {"order": "move pike C1 roll 1"})),
        (422, blue.post("order", order="move mob D1", token=blue.state["token"])),
        (422, blue.post("undo", token=blue.state["token"])),
        (400, red.post("order", **good | {"order": ["done"]})),
        (400, red.post("order", order="done")),
        (400, client.post(url, content="{", headers=as_json)),
        (400, client.post(url, content="[]", headers=as_json)),
        (400, client.post(url, content="[" * 10_000, headers=as_json)),
        (400, client.post(url, content=b'{"order": "\xff"}', headers=as_json)),
        (413, red.post("order", **good, more="x" * 20_000)),
        (415, client.post(url, content=json.dumps(good), headers={"content-type": "text/plain"})),
        (403, client.post(url, json=good, headers={"origin": "http://elsewhere.test"})),
        (403, client.post(url, json=good, headers={"origin": "null"})),
        (400, client.post(url, json=good, headers={"host": "elsewhere.test"})),
        (403, client.post(blue.path + "order?seat=red", json=good)),
        (404, client.post("/play/guess/order", json=good)),
        (405, client.get(url)),
        (403, blue.get(seat="red")),
        (403, blue.get("log", whole=1)),
        (403, blue.get("replay")),
        (400, blue.get("replay", step="-1")),
        (404, client.get("/static/..%2Fapp.py")),
    ]
    assert [reply.status_code for _, reply in refused] == [status for status, _ in refused]
    assert (table.saved.path.read_bytes(), table.saved.game.view(None), red.state) == before
    assert all("default-src 'none'" in r.headers["content-security-policy"] for _, r in refused)
    assert red.post("order", **good).status_code == 200
    assert red.post("order", **good).status_code == 409


def test_a_refused_click_gets_the_engines_reason(client, lay):
    red = Seat(client, lay(), "red")
    assert "3 away" in red.post("why", order="move guard D1").json()["reason"]
    assert red.post("why", order="move guard A2").json() == {"reason": None}
    assert not red.state["undo"]


def test_each_choice_of_an_order_is_sent_when_the_last_is_made(client, stormy):
    red, blue = Seat(client, stormy, "red"), Seat(client, stormy, "blue")
    state = red.state
    (pike,) = (pick for pick in state["decision"]["menu"] if pick["key"] == "piece pike")
    (storm,) = (pick for pick in pike["next"] if pick["key"] == "storm")
    assert [pick["begun"] for pick in storm["next"]] == [
        f"storm pike {hex_}" for hex_ in ("A1", "B1", "C1", "D2")
    ]
    reply = red.post("choice", order="storm pike C1", token=state["token"])
    assert [pick["order"] for pick in reply.json()["picks"]] == [
        *("storm pike C1 C1/1", "storm pike C1 C1/2")
    ]
    assert "rival" not in reply.text
    for order in ("storm pike A2", "storm pike C1 C1/1", "storm pike C1 C1/1 A1", "done", ""):
        assert red.post("choice", order=order, token=state["token"]).status_code == 422
    assert red.post("choice", order="storm pike C1", token="old").status_code == 409
    assert blue.post("choice", order="storm mob C1", token=blue.state["token"]).status_code == 422
    assert red.state == state


def test_a_seat_is_sent_the_same_whatever_is_hidden(client, lay):
    def traffic(table, secret_orders):
        red, blue, sent = Seat(client, table, "red"), Seat(client, table, "blue"), []

        def look():
            replies = red.get("about"), red.get(), red.get("log")
            sent.extend(reply.text for reply in (*replies, red.post("why", order="move secret D1")))

        look()
        sent.append(red.give("move pike C1", "done").text)
        blue.give("move secret D1", "done")
        rng = Random(0)
        while (game := table.saved.game).view(None).phase != "build":
            look()
            player = game.waiting_for[0]
            reply = Seat(client, table, player).give(str(rng.choice(game.legal_orders(player))))
            sent += [reply.text] * (player == "red")
        state = red.state
        blue.give(*secret_orders)
        assert red.get(after=state["stamp"], now=1).status_code == 204
        sent.append(red.post("order", order="build guard 1", token=state["token"]).text)
        sent.append(red.post("undo", token=red.state["token"]).text)
        look()
        return sent

    one = traffic(lay(), ["recruit levy D2", "recruit rider D2", "done"])
    other = lay(("unit: levy, at: D2, steps: 1", "unit: bowman, at: D2, steps: 3"))
    assert one == traffic(other, ["recruit rider D2"])
    assert any("Battle at C1" in text for text in one)
    assert not any('"error"' in text for text in one)
    # The record does tell apart games that differ in what a battle reveals.
    assert one != traffic(lay(("mob: {unit: levy", "mob: {unit: spearman")), ["done"])


def test_a_waiting_page_is_answered_only_when_its_seat_sees_a_change(client, lay):
    table = lay()
    red, blue = building(client, table)
    red.give("done")
    replies, stamp = [], red.state["stamp"]
    poll = threading.Thread(target=lambda: replies.append(red.get(after=stamp)))
    poll.start()
    blue.give("build secret 1", "recruit levy D2", "done")
    poll.join(PATIENCE)
    assert replies[0].json()["outcome"]["winner"] == "red"


def test_the_log_gives_a_line_up_in_sentences(lay):
    table = lay()
    for player, order in [("red", "move mage C1"), ("red", "done"), ("blue", "done")]:
        table.saved.apply(player, Order.parse(order))
    lines = [one["parts"] for one in table.log("red") if one["kind"] == "battle"]
    assert ["".join(part["text"] for part in parts).strip() for parts in lines][1:4] == [
        "Attacking:",
        "red's mage: Sorcerer A+1, 4 steps",
        "Defending:",
    ]


def test_undo_takes_back_the_order_and_its_log(client, lay):
    red = Seat(client, lay(), "red")
    before = red.state
    assert red.give("move guard A2").json()["log"]["lines"][-1]["hexes"] == ["A1", "A2"]
    assert red.post("undo", token=red.state["token"]).json() == before


def test_links_and_game_survive_a_restart(client, serve, lobby, lay):
    table = lay()
    red, blue = building(client, table)
    red.give("build guard 1")
    before = red.state, blue.state
    afresh = dict.fromkeys(["undo", "why_no_undo", "stamp"])
    lobby.close()
    with closing(Lobby(lobby.folder)) as again:
        red.client = blue.client = serve(again)
        for seat, state in zip((red, blue), before, strict=True):
            assert seat.state | afresh == state | afresh
        red.give("done")
        assert blue.give("done").json()["outcome"]
        last = blue.get("replay").json()
        assert (last["step"], last["steps"]) == (5, 5)
        assert "guard" in [piece["id"] for piece in blue.get("replay", step=0).json()["pieces"]]
        assert blue.get("replay", step=6).status_code == 404


@pytest.mark.parametrize("restart", [False, True])
def test_a_copy_of_a_save_gets_links_of_its_own(lobby, lay, restart):
    table = lay()
    original, links = table.saved.path.resolve(), set(table.links)
    copy = shutil.copy(original, original.with_name("a-backup.json"))
    if restart:
        lobby.close()
    with closing(Lobby(lobby.folder) if restart else lobby) as host:
        copys_links = set(host.request({"save": copy.name}).links)
        assert {host.seat(link)[0].saved.path for link in copys_links} == {copy}
        assert {host.seat(link)[0].saved.path.resolve() for link in links} == {original}


def test_a_renamed_save_keeps_its_links(lobby, lay):
    table = lay()
    lobby.close()
    renamed = table.saved.path.rename(table.saved.path.with_name("renamed.json"))
    with closing(Lobby(lobby.folder)) as again:
        assert {again.seat(link)[0].saved.path for link in table.links} == {renamed.resolve()}


def test_a_failed_write_gives_no_order(client, lay, monkeypatch, capsys):
    table = lay()
    red = Seat(client, table, "red")
    before = red.state

    def full(path, texts):
        raise SaveError(f"cannot write {path}: the disk is full")

    monkeypatch.setattr(table.saved, "write_file", full)
    reply = red.post("order", order="move guard A2", token=before["token"])
    assert reply.status_code == 409 and table.saved.path.name not in reply.text
    assert "the disk is full" in capsys.readouterr().err
    assert red.state == before


class Slow:
    def __init__(self):
        self.asked, self.go = threading.Event(), threading.Event()

    def decide(self, situation):
        if situation.decision.kind == "build":
            self.asked.set()
            self.go.wait(PATIENCE)
        return "done"


def test_a_slow_bot_does_not_stall_other_seats(client, lay):
    table = lay(seats={"blue": "random"})
    table.bots.seated["blue"] = bot = Slow()
    red = Seat(client, table, "red")
    red.give("done")
    assert bot.asked.wait(PATIENCE)
    stamp = red.give("build guard 1", "recruit levy A1", "done").json()["stamp"]
    assert table.saved.game.waiting_for == ("blue",)
    bot.go.set()
    assert red.get(after=stamp).json()["outcome"]


def test_a_bots_order_that_has_gone_stale_is_dropped(lay):
    table = lay(seats={"blue": "random"})
    moved = threading.Event()
    orders = iter(["move secret C2", "move secret B2", "done"])

    def decide(situation):
        order = next(orders, "done")
        if order == "move secret C2":
            # While it thinks, the game changes in a way that leaves its order legal.
            table.saved.apply("blue", Order.parse("move mob D1"))
        elif order == "done":
            moved.set()
        return order

    table.bots.seated["blue"].decide = decide
    table.answer("red", "done", table.state("red")["token"])
    assert moved.wait(PATIENCE)
    given = [str(order) for who, order in table.saved.orders if who == "blue"]
    assert given[0] == "move mob D1" and given[1].endswith("B2")
    assert not table.state("red")["stuck"]


def test_a_failing_bot_is_reported_without_its_secrets(client, lay, capsys):
    table = lay(seats={"blue": "random"})
    table.bots.seated["blue"].decide = lambda situation: "move secret A1"
    red = Seat(client, table, "red")
    state = red.give("done").json()
    state = state if state["stuck"] else red.get(after=state["stamp"]).json()
    assert state["stuck"] == ["blue"] and "secret" not in json.dumps(state)
    assert "blue's bot has stopped" in capsys.readouterr().err


def test_a_save_cannot_name_code_to_run(lobby, lay):
    path = lay().saved.path
    lobby.close()
    with SavedGame.open(path) as saved:
        saved.seats["blue"] = "stranger:Bot"
        saved.write()
    with pytest.raises(BotError, match="--bot blue=stranger:Bot"):
        Lobby(lobby.folder).resume(path)


def test_only_the_host_starts_games_and_never_by_path(client, lobby, lay, tmp_path):
    table, host = lay(), f"/host/{lobby.key}/"
    link = next(iter(table.links))
    for path in ("/host/guess/", f"/host/{link}/choices", "/host/%C3%A9/choices"):
        assert client.get(path).status_code == 404
    for route in ("games", "map"):
        assert client.post(f"/host/{link}/{route}", json={"scenario": "duel"}).status_code == 404
    listed = client.get(host + "choices")
    assert [save["name"] for save in listed.json()["saves"]] == ["The ford"]
    assert not any(link in listed.text + client.get("/").text for link in table.links)
    players = [{"name": n, "team": "", "army": "elves"} for n in ("red", "B2")]
    form = {"players": players}
    form |= {"tiles": [{"tile": "weald", "home": n, "turned": False} for n in ("red", "B2")]}
    form |= {"sets": [], "house_rules": [], "budget": 9, "turns": 1}
    for status, asked, words in [
        (404, {"scenario": str(tmp_path / "ford.yaml")}, "no such scenario"),
        (404, {"save": f"../saves/{table.saved.path.name}"}, "no such saved game"),
        (400, {"scenario": "duel", "seats": []}, "`seats`"),
        (422, {"scenario": "duel", "seats": {"blue": "stranger:Bot"}}, "no bot"),
        (422, {"custom": form | {"sets": [str(tmp_path / "drill.yaml")]}}, "sets.0"),
        (422, {"custom": form}, "looks like a hex"),
        (422, {"custom": form | {"budget": 2.5}}, "budget must be a whole number from 1 to"),
        (422, {"custom": form | {"house_rules": ["quest"]}}, "house_rules.0"),
        (422, {"custom": form | {"players": [p | {"team": "x"} for p in players]}}, "one team"),
        (422, {"custom": form | {"players": [players[0], players[1] | {"name": ""}]}}, "a name"),
    ]:
        reply = client.post(host + "games", json=asked)
        assert reply.status_code == status and words in reply.json()["error"]
        if not asked.keys() & {"save", "seats"}:
            assert client.post(host + "map", json=asked).json() == reply.json()
    assert list(lobby.folder.glob("*.json")) == [table.saved.path]


def test_the_command_explains_a_port_in_use_and_a_bad_seat(tmp_path):
    saves = ["--saves", str(tmp_path)]
    with listen("127.0.0.1", 0) as taken:
        result = CliRunner().invoke(main, ["serve", "--port", str(taken.getsockname()[1]), *saves])
    assert result.exit_code == 2 and "it is in use" in result.output
    result = CliRunner().invoke(
        main, ["serve", "duel", "--port", "0", "--bot", "blu=random", *saves]
    )
    assert result.exit_code == 2 and "did you mean `blue`" in result.output


def test_bots_alone_are_watched_paced_and_take_no_orders(lay, client, lobby):
    table = lay(seats={"red": "random", "blue": "random"})
    watcher = Seat(client, table)

    state = watcher.state
    assert state["pace"] == "pause" and not state["decision"] and not table.saved.orders
    assert {"mage", "secret"} <= {piece["id"] for piece in state["pieces"]}
    for what in ("order", "undo", "choice", "why"):
        assert watcher.post(what, order="done", token=state["token"]).status_code == 403
    assert watcher.get(seat="red").status_code == 403
    assert watcher.post("pace", pace="brisk").status_code == 400
    watcher.post("pace", pace="step")
    while (state := watcher.state)["pace"] != "pause":
        watcher.get(after=state["stamp"])
    assert len(table.saved.orders) == 1
    lobby.close()
    with closing(Lobby(lobby.folder)) as again:
        assert again.seat(*table.links)[1] == []


def test_a_watchers_link_dies_when_a_person_takes_a_seat(lay, lobby, serve):
    table = lay(seats={"red": "random", "blue": "random"})
    lobby.close()
    with closing(Lobby(lobby.folder)) as again:
        client, resumed = serve(again), again.resume(table.saved.path, {"red": "person"})
        assert Seat(client, table).get().status_code == 404
        assert Seat(client, resumed, "red").post("pace", pace="fast").status_code == 403
