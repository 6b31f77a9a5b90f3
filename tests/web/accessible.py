"""axe-core finds nothing serious on any screen. It is slow, so it is run by name."""

import sys
from contextlib import closing
from functools import partial

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from wkrules import load_scenario
from wkrules.cli.own_seats import sit
from wkrules.scenario.saves import SavedGame
from wkrules.web.by_file import ByFileLobby
from wkrules.web.lobby import Lobby
from wkrules.web.shelf import Shelf
from wkrules.web.workshop.server import WorkshopServer
from wkrules.web.workshop.session import Workshop

# A map is one image to a reader, and its thousands of shapes would make each check slow.
FINDINGS = """async (part) => {
  const drawings = [...document.querySelectorAll("#board, #map, #preview svg")];
  const shapes = drawings.map((one) => [...one.children]);
  for (const one of drawings) one.replaceChildren();
  // axe does not judge contrast over a gradient, such as the shadow under the orders.
  document.getElementById("picks")?.style.setProperty("background", "none");
  const found = await axe.run(part, { resultTypes: ["violations"], preload: false });
  drawings.forEach((one, at) => one.append(...shapes[at]));
  return found.violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((one) => `${id}: ${one.target}: ${one.failureSummary}`));
}"""
EVERY_TOOLS_OPTIONS = """() => {
  const options = document.getElementById("options");
  for (const tool of document.querySelectorAll("#tools button")) {
    tool.click();
    const copy = options.cloneNode(true);
    copy.style.overflow = "visible";
    options.after(copy);
  }
  for (const one of document.querySelectorAll("details")) one.open = true;
}"""
BIDS = """\
special_rules:
  bids: {effects: 'on setup_start choose bid from numbers(0, 9) by players { say("{red.bid}") }'}
map:"""
UNFOLD = "(all) => all.forEach((one) => one.open = true)"
PHONE = {"width": 390, "height": 844}
CARDS = """\
cards: {rally: {phase: move, effect: "heal(guard, 1)"}, coin: {}}
decks: {fate: {cards: {rally: 1, coin: 2}}}
map:"""


@pytest.fixture
def check():
    """Checks a page as it stands. The test fails at its end, with every screen's findings."""
    findings = []

    def run(page, screen, part="html"):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        findings.extend(f"{screen}: {found}" for found in page.evaluate(FINDINGS, part))

    yield run
    assert not findings, "\n".join(findings)


def test_the_table(visit, lay, check):
    hand = ("  red:\n", "  red:\n    budget: 6\n    hand: [coin, rally]\n")
    first = ("map:", "special_rules: {first: {effects: first_player = red}}\nmap:")
    table = lay(("map:", CARDS), first, hand)
    link = next(link for link, seats in table.links.items() if len(seats) == 2)
    page, game = visit(f"/play/{link}/"), table.saved.game

    def give(*orders):
        for player, order in orders:
            table.answer(player, order, table.state(player)["token"])
        token = table.state("red")["token"]
        page.wait_for_selector(f'body[data-token="{token}"]')

    def play_until(kind):
        """Nobody is hurt on the way."""
        while game.waiting_for and game.decision_kind("red") != kind:
            player = game.waiting_for[0]
            orders = game.legal_orders(player)
            quiet = next((one for one in orders if one.verb in ("done", "pass")), orders[0])
            table.answer(player, str(quiet), table.state(player)["token"])
        give()

    page.wait_for_selector("#begin")
    check(page, "briefing", "#briefing")
    page.dispatch_event("#begin", "click")
    check(page, "curtain")
    page.dispatch_event("#sit", "click")
    page.locator(".drafted .pick").first.click()
    page.dispatch_event('[data-tab="cards"]', "click")
    check(page, "army")
    give(("red", "done"))
    page.dispatch_event("#standing", "click")
    check(page, "standing orders", "#asking")
    page.keyboard.press("Escape")
    page.dispatch_event("#resign", "click")
    check(page, "resigning", "#asking")
    page.keyboard.press("Escape")
    page.dispatch_event('[data-piece="mage"]', "click")
    page.wait_for_selector("#odds small")
    page.dispatch_event('[data-tab="forces"]', "click")
    check(page, "move")
    page.locator("#orders button", has_text="C1").first.dispatch_event("click")
    page.hover('[data-piece="mage"]')
    page.wait_for_selector("#peek.shown")
    check(page, "which way, and a block's cards")
    page.keyboard.press("h")
    page.wait_for_selector(".notice")
    page.dispatch_event("#undo", "click")
    page.wait_for_selector("#toast")
    check(page, "a hint and a refusal")
    give(("red", "move mage C1"), ("red", "move pike C1"))
    play_until("battle_turn")
    give(("red", "cast mage spark"))
    play_until("battle_turn")
    give(("red", "pass pike"))
    page.dispatch_event('[data-tab="log"]', "click")
    check(page, "battle")
    play_until("build")
    page.set_viewport_size(PHONE)
    check(page, "building, on a phone")
    play_until("over")
    check(page, "result")
    page.dispatch_event("#replay", "click")
    page.wait_for_selector(".stepper")
    check(page, "replay", "#orders")
    page.dispatch_event('[data-tab="score"]', "click")
    check(page, "score", "#papers")


def seated(visit, table, *seats):
    link = next(link for link, theirs in table.links.items() if theirs == list(seats))
    return begun(visit(f"/play/{link}/"))


def begun(page):
    page.dispatch_event("#begin", "click")
    page.wait_for_selector("body[data-token]")
    return page


def test_watching_bots(visit, lay, check):
    table = lay(("turns: 1", "turns: 30"), seats={"red": "random", "blue": "random"})
    page = visit(f"/play/{next(iter(table.links))}/")
    page.wait_for_selector("#begin")
    page.wait_for_selector("#pace [aria-pressed=true]")
    check(page, "a watcher's briefing", "#briefing")
    page.route("**/pace*", lambda route: route.fulfill(json={}))  # The bots stay paused.
    begun(page)
    check(page, "watching")
    page.set_viewport_size(PHONE)
    check(page, "watching, on a phone")
    table.resign("red")
    page.wait_for_selector("#outcome")
    check(page, "a watched game's result")


def test_a_game_by_file(visit, serve, lay, records, check):
    shared, as_red = lay(), partial(sit, words=["red"])
    shared.close()
    with closing(ByFileLobby(as_red(SavedGame.open(shared.saved.path)), as_red, 0)) as own:
        page = begun(visit(str(serve(own).base_url.join(f"/play/{own.link}/"))))
        page.dispatch_event("#done", "click")
        page.wait_for_selector("#errand")
        check(page, "whom to send the file to")
        page.set_viewport_size(PHONE)
        check(page, "whom to send the file to, on a phone")
        page.goto("about:blank")


def test_a_sealed_number_and_waiting(visit, lay, check):
    page = seated(visit, lay(("map:", BIDS)), "red")
    page.wait_for_selector("#orders [type=number]")
    check(page, "a sealed number")
    page.get_by_role("button", name="Choose").dispatch_event("click")
    expect(page.locator("#prompt")).to_contain_text("Waiting")
    check(page, "waiting")


def test_between_chapters(visit, lobby, check):
    table = lobby.start(load_scenario("the-salt-road")._loaded, {}, seed=1)
    while (game := table.saved.game).outcome is None:
        table.saved.apply(game.waiting_for[0], "done")
    page = seated(visit, table, "escort")
    page.wait_for_selector("#next-chapter")
    check(page, "a chapter's end")


def test_the_hosts_own_files(visit, serve, lay, tmp_path, check):
    lay().close()
    (tmp_path / "saves" / "torn.json").write_text("{")
    (tmp_path / "wrong.yaml").write_text("format: 1\nname: Wrong\nmap: 3\nplayers: 4\n")
    (tmp_path / "odd.yaml").write_text("format: 1\npack: {id: odd}\nunits: 3\n")
    with closing(Lobby(tmp_path / "saves", shelf=Shelf(tmp_path))) as lobby:
        page = visit(str(serve(lobby).base_url.join(f"/host/{lobby.key}/")))
        page.locator("#own button", has_text="The ford").dispatch_event("click")
        page.wait_for_selector("#preview[aria-busy=false]")
        page.eval_on_selector_all("details", UNFOLD)
        check(page, "a scenario and packs of one's own")
        page.set_viewport_size(PHONE)
        page.locator("#own button", has_text="wrong.yaml").dispatch_event("click")
        page.get_by_text("Read it again").wait_for()
        check(page, "a scenario with a mistake, on a phone")
        page.dispatch_event('[data-game="torn.json"]', "click")
        check(page, "a damaged save", "#chosen")


def test_the_start_page(visit, lay, lobby, check):
    lay()
    page = visit(f"/host/{lobby.key}/")
    page.wait_for_selector("#preview[aria-busy=false]")
    check(page, "a shipped game")
    page.locator("[data-game]", has_text="The ford").click()
    page.wait_for_selector("#delete")
    check(page, "a saved game")
    page.dispatch_event('[data-game="own"]', "click")
    check(page, "a custom game")
    page.eval_on_selector_all("details", UNFOLD)
    for name in ("Uprising", "Spoils"):
        page.get_by_role("checkbox", name=name).check()
    page.get_by_label("Points to win").fill("1")
    page.keyboard.press("Tab")
    page.wait_for_selector("#head-start button")
    check(page, "house rules, their options and a warning", "#chosen")
    page.get_by_label("Who plays blue").select_option("person")
    page.dispatch_event("#start", "click")
    expect(page.locator('a[href*="/play/"]').first).to_be_visible()
    check(page, "links")
    page.goto(page.url.split("host/")[0])
    page.wait_for_selector("h1")
    check(page, "a guest's front page")


@pytest.fixture
def shop(visit, serve, lay, lobby, tmp_path):
    """The workshop's page, with the ford open."""
    lay()
    workshop = Workshop(lobby, tmp_path)
    workshop.open(tmp_path / "ford.yaml")
    site = serve(lobby, WorkshopServer(workshop, "127.0.0.1")).base_url
    page = visit(str(site.join(f"/host/{lobby.key}/edit/")))
    page.wait_for_selector("#tools button")
    return page


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).dispatch_event("click")


def test_the_workshop(shop, check):
    page = shop
    page.evaluate(EVERY_TOOLS_OPTIONS)
    check(page, "the map and its tools")
    for tab in page.locator("[role=tab]").all()[1:]:
        tab.dispatch_event("click")
        page.eval_on_selector_all("details", UNFOLD)
        check(page, tab.inner_text(), "#side")
    page.dispatch_event("#open", "click")
    page.wait_for_selector("dialog[open]")
    check(page, "files", "#dialog")


def test_the_workshop_at_work(shop, tmp_path, check):
    page = shop
    press(page, "Try it", "tab")
    page.get_by_label("Games", exact=True).fill("100000")
    page.get_by_label("Played by").select_option("random")
    page.keyboard.press("Tab")
    press(page, "Simulate")
    page.locator(".bars b").first.wait_for()
    check(page, "a simulation under way", "#side")
    press(page, "Stop")
    report = page.get_by_role("link", name="Open the report")
    report.wait_for()
    with page.context.expect_page() as opened:
        press(page, "Play now")
    opened.value.close()
    check(page, "a simulation's results, and a game played", "#side")
    with page.context.expect_page() as opened:
        report.click()
    opened.value.wait_for_load_state()
    check(opened.value, "the report")
    opened.value.close()

    press(page, "Forces", "tab")
    page.get_by_role("group", name="mage").get_by_role("button").first.dispatch_event("click")
    check(page, "a block's form", "#side")
    press(page, "Goals", "tab")
    page.get_by_label("Must").select_option("eliminate")
    press(page, "Add the objective")
    page.get_by_label("Players read").wait_for()
    check(page, "an objective", "#side")

    page.dispatch_event("#new-tile", "click")
    check(page, "a new tile", "#dialog")
    page.get_by_label("Its id").fill("moor")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Editing")).to_have_value("moor")
    check(page, "a tile")

    press(page, "Text", "tab")
    page.get_by_label("The file's text").press("Control+Home")
    page.keyboard.type("oops: 1\n")
    page.locator("#problems").get_by_role("button", name="oops").wait_for()
    page.keyboard.press("Control+Space")
    page.wait_for_selector("#completions [aria-selected=true]")
    check(page, "a mistake, and completions")

    with (tmp_path / "ford.yaml").open("a") as file:
        file.write("# More.\n")
    press(page, "See the file on disk")
    check(page, "the file on disk", "#dialog")
    page.keyboard.press("Escape")
    check(page, "changed on disk", "#notice")


if __name__ == "__main__":
    sys.exit(pytest.main([__file__, *sys.argv[1:]]))
