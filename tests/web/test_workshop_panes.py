"""The workshop's panes: forms, the text, and trying a scenario."""

import threading
from random import Random

import httpx
import pytest
from click.testing import CliRunner

from wkrules.cli import main
from wkrules.web.server import address, listen
from wkrules.web.workshop.merging import merged
from wkrules.web.workshop.server import WorkshopServer
from wkrules.web.workshop.session import Workshop

FORD = """\
# 渡し 🐉 is the ford.
format: 1
name: The ford
rules: {turns: 2}
content:
  units:
    levy: {steps: 2, combat: C1, move: 2, cost: 1}
map:
  grid: |
    . . . . ~
     . . . . ~
  cities:
    A1: {name: Redgate, home: red}  # The capital.
    B1: {name: Mill}
    D2: {value: 3, home: blue}
  regions: {north-bank: A1..C1}
players:
  red:
    blocks:
      pike: {unit: levy, at: A1}
  blue:
    blocks:
      old-guard: {unit: levy, at: D2}
"""


class Shop:
    def __init__(self, client, workshop):
        self.client, self.workshop = client, workshop

    @property
    def state(self):
        return self.client.get("state").json()

    def post(self, path, status=200, /, **body):
        reply = self.client.post(path, json=body)
        assert reply.status_code == status, reply.text
        return reply.json()

    def do(self, op, status=200, **body):
        return self.post("command", status, op=op, **body)

    def type(self, was, text, **more):
        return self.post("type", identity=self.state["identity"], was=was, text=text, **more)

    def play(self, *orders):
        """Two people play a game to its end, giving these orders and otherwise doing nothing."""
        game = self.post("play")["games"][0]
        saved, orders = self.workshop.games[game["number"]].saved, list(orders)
        while not saved.game.outcome:
            player = saved.game.waiting_for[0]
            is_due = orders and not saved.game.check(player, orders[0])
            saved.apply(player, orders.pop(0) if is_due else "done")
        assert not orders
        return game["number"], saved.game


@pytest.fixture
def shop(tmp_path, lobby):
    path = tmp_path / "ford.yaml"
    path.write_bytes(FORD.replace("\n", "\r\n").encode())
    workshop = Workshop(lobby, tmp_path)
    workshop.open(path)
    with listen("127.0.0.1", 0) as listening:
        server = WorkshopServer(workshop, "127.0.0.1")
        thread = threading.Thread(target=server.run, args=([listening],))
        thread.start()
        base = f"{address('127.0.0.1', listening)}/host/{lobby.key}/edit/"
        with httpx.Client(base_url=base, trust_env=False, verify=False, timeout=60) as client:
            yield Shop(client, workshop)
        server.should_exit = True
        thread.join()


def test_blocks_are_placed_renamed_and_refused_where_they_cannot_stand(shop):
    state = shop.do("place block", player="red", unit="levy", hex="B2", turn=2)
    assert state["text"] == FORD.replace(
        "  blue:", "      levy-1: {unit: levy, at: B2, turn: 2}\n  blue:"
    )
    assert "enemy" in shop.do("place block", 422, player="red", unit="levy", hex="D2")["error"]
    assert "sea" in shop.do("place block", 422, player="red", unit="levy", hex="E1")["error"]
    shop.do("add objective", kind="eliminate", side="red", block="old-guard")
    assert "used" in shop.do("change name", 422, path=["players", "red"], to="Pike")["error"]
    shop.do("change name", path=["players", "red"], to="rebels")
    state = shop.do("change name", path=["players", "blue", "blocks", "old-guard"], to="the-king")
    assert state["playable"] and "the_king.eliminated" in state["text"]
    assert "home: rebels}  # The capital." in state["text"]
    shop.do("add player")
    state = shop.do("remove player", player="rebels")
    assert state["playable"] and not state["outline"]["objectives"]
    assert [player["name"] for player in state["outline"]["players"]] == ["blue", "red"]


def test_an_artifact_is_carried_or_lies_as_nobodys(shop):
    before = shop.do("add pack", pack="pay-wagon")
    kind = next(one["id"] for one in before["outline"]["pieces"] if one["kind"] == "artifact")
    for hex_ in ("A1", "C2"):
        state = shop.do("place artifact", player="red", artifact=kind, hex=hex_)
    placed = state["outline"]["artifacts"]
    assert [(one["at"], one["carrier"]) for one in placed] == [("C2", None), (None, "pike")]
    assert state["playable"]
    assert shop.do("put", changes=[[one["path"], None] for one in placed])["text"] == before["text"]


def test_an_inherited_block_is_removed_by_unset(shop, tmp_path):
    (tmp_path / "heir.yaml").write_text("format: 1\nextends: ford.yaml\n")
    shop.do("open", name="heir.yaml")
    state = shop.do("put", changes=[[["players", "red", "blocks", "pike"], None]])
    assert state["playable"] and not state["outline"]["players"][0]["blocks"]


def test_an_authors_pack_is_offered_and_its_options_are_typed(shop, tmp_path):
    (tmp_path / "fog.yaml").write_text(
        "format: 1\npack: {id: fog, name: Fog}\noptions:\n  banks: {type: set of hex}\n"
        "  thick: {default: yes}\n  lost: {type: unit}\n  hour: {values: [dawn, dusk]}\n"
    )
    offered = shop.client.get("packs").json()["packs"][0]
    shop.do("add pack", pack=offered["written"])
    state = shop.do(
        "put", changes=[[["rules", "banks"], ["A1", "B2"]], [["rules", "thick"], False]]
    )
    options = {option["id"]: option for option in state["outline"]["options"]}
    assert options["banks"]["many"] and options["banks"]["place"]["hexes"] == ["A1", "B2"]
    assert (options["thick"]["usual"], options["thick"]["value"]) == (True, False)
    assert options["lost"]["choices"] == [["levy", "Levy"]] and len(options["hour"]["choices"]) == 2
    assert shop.do("remove pack", pack="fog")["text"].replace("packs: [core]\n", "") == FORD


BANK = {"kind": "hold", "where": "north-bank"}
RACE = {"kind": "bring", "block": "pike", "where": "C1", "when": "by", "turn": 1, "forfeit": True}


@pytest.mark.parametrize(
    ("goal", "orders", "winner", "turn"),
    [
        ({"kind": "hold", "where": "B1"}, ["move pike B1"], "red", 1),
        ({"kind": "hold", "where": ["A1", "B2"]}, ["move pike B2"], "red", 1),
        (BANK, ["move pike C1"], "blue", 2),
        (BANK | {"needed": 2, "when": "end"}, ["move pike C1"], "red", 2),
        (RACE, ["move pike C1"], "red", 1),
        (RACE, [], "blue", 1),
        ({"kind": "eliminate", "block": "old-guard"}, ["disband old-guard"], "red", 1),
    ],
)
def test_objectives_end_the_game_as_they_say(shop, goal, orders, winner, turn):
    assert not shop.do("add objective", side="red", **goal)["problems"]
    _, game = shop.play(*orders)
    assert (game.outcome.winner, game.turn) == (winner, turn)


def test_a_game_is_kept_as_a_test_that_passes(shop, tmp_path):
    shop.post("keep", 422, game=shop.post("play")["games"][0]["number"])
    first, _ = shop.play("move pike B1")
    shop.post("keep", game=first)
    assert "move pike B1]" in shop.state["text"] and shop.state["text"].startswith(FORD[:40])
    second, _ = shop.play("move pike B2")
    shop.post("keep", 409, game=second)
    shop.post("keep", game=second, replace=True)
    assert "move pike B1]" not in shop.do("save")["text"]
    assert "1 passed" in CliRunner().invoke(main, ["test", str(tmp_path)]).output
    shop.do("paint", hexes=["B1"], terrain="forest")
    shop.do("put", changes=[[["map", "cities", "B1", "value"], 2]])
    assert "would not pass" in shop.post("keep", 422, game=first, replace=True)["error"]
    assert [path.name for path in tmp_path.iterdir()] == ["ford.yaml"]


def test_a_simulation_of_unsaved_text_is_stopped_and_reported(shop):
    shop.do("put", changes=[[["name"], "<Unsaved>"]])
    shop.post("simulate", 422, games=0)
    shop.post("simulate", games=100_000, bot="random")
    while not (progress := shop.client.get("trials").json()["simulation"])["played"]:
        assert progress["running"], progress
        threading.Event().wait(0.1)
    progress = shop.post("stop")["simulation"]
    assert not progress["running"] and 0 < progress["played"] < 100_000
    report = shop.client.get("report").text
    assert "&lt;Unsaved&gt;" in report and "<style" not in report and " style=" not in report
    assert ".chart" in shop.client.get("report.css").text


def test_typing_is_laid_over_a_change_from_the_map_and_marked_in_utf16(shop):
    shop.do("place block", player="red", unit="levy", hex="B2")
    typed = FORD.replace("levy, at: D2", "lvy, at: D2")
    caret = len(typed[: typed.index("lvy")].encode("utf-16-le")) // 2
    reply = shop.type(FORD, typed, selection=[caret, caret + 3])
    assert "levy-1" in reply["text"] and reply["text"] == shop.state["text"]
    units, (mark,) = reply["text"].encode("utf-16-le"), [m for m in reply["marks"] if "hint" in m]
    assert [mark["start"], mark["end"]] == reply["selection"] and "levy" in mark["hint"]
    assert units[2 * mark["start"] : 2 * mark["end"]].decode("utf-16-le") == "lvy"
    found = shop.post("complete", text=reply["text"], at=mark["start"] + 1)
    assert found["start"] == mark["start"] and "levy" in [item["label"] for item in found["items"]]
    shop.post("type", 409, identity="another", was=FORD, text="")


def test_a_merge_loses_nothing_that_either_side_put_in():
    random = Random(1)

    def edited(letters):
        text = FORD
        for letter in letters:
            at = random.choice([at for at, one in enumerate(text) if one.isascii()])
            text = text[:at] + letter + text[at + random.randrange(2) :]
        return text

    for _ in range(200):
        text = merged(FORD, edited("αβγ"), edited("δεζ"))
        assert [text.count(letter) for letter in "αβγδεζ"] == [1] * 6
        assert len(FORD) <= len(text) <= len(FORD) + 6


def test_the_panes_in_a_browser(shop, visit, tmp_path):
    page = visit(str(shop.client.base_url))

    def press(name, role="button"):
        page.get_by_role(role, name=name, exact=True).click()

    def click_city(name):
        box = page.locator("#map").get_by_text(name).last.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"])

    press("Forces", "tab")
    page.get_by_role("group", name="Units").get_by_role("button", name="levy").click()
    click_city("Mill")
    page.get_by_role("group", name="levy-1").wait_for()
    press("Goals", "tab")
    press("Pick hexes")
    click_city("Mill")
    press("Add the objective")
    page.get_by_role("group", name="Hold b1").wait_for()

    press("Text", "tab")
    page.get_by_label("The file's text").press("Control+Home")
    page.keyboard.type("# One ")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "か", "selectionStart": 1, "selectionEnd": 1})
    shop.do("paint", hexes=["A2"], terrain="forest")
    keyboard.send("Input.insertText", {"text": "川🐉"})
    page.keyboard.type(" two\n")
    page.locator(".mirror").get_by_text("f . . . ~").wait_for()
    page.keyboard.type("oops: 1\n")
    page.locator("#problems").get_by_role("button", name="oops").click()
    page.locator(".mirror .is-error").get_by_text("oops").wait_for()
    page.keyboard.type("seed")
    page.keyboard.press("Control+s")
    page.get_by_text("Saved", exact=True).wait_for()
    saved = (tmp_path / "ford.yaml").read_bytes().decode()
    assert saved.startswith("# One 川🐉 two\r\nseed: 1\r\n# 渡し") and " f . . . ~\r\n" in saved

    press("Try it", "tab")
    with page.context.expect_page() as opened:
        press("Watch bots play")
    opened.value.get_by_role("button", name="To the table").click()
    opened.value.get_by_role("button", name="Fast").click()
    opened.value.get_by_role("heading", name="Victory for red").wait_for()
