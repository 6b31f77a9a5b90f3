"""axe-core finds nothing serious on any screen. It is slow, so it is run by name."""

import sys

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from wkrules.web.workshop.server import WorkshopServer
from wkrules.web.workshop.session import Workshop

# A map is one image to a reader, and its thousands of shapes would make each check slow.
FINDINGS = """async (part) => {
  const drawings = [...document.querySelectorAll("#board, #map, #preview svg")];
  const shapes = drawings.map((one) => [...one.children]);
  for (const one of drawings) one.replaceChildren();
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
    give(("red", "move mage C1"), ("red", "move pike C1"))
    play_until("battle_turn")
    give(("red", "cast mage spark"))
    play_until("battle_turn")
    give(("red", "pass pike"))
    page.dispatch_event('[data-tab="log"]', "click")
    check(page, "battle")
    play_until("build")
    page.set_viewport_size({"width": 390, "height": 844})
    check(page, "building, on a phone")
    play_until("over")
    check(page, "result")
    page.dispatch_event("#replay", "click")
    page.wait_for_selector(".stepper")
    check(page, "replay", "#orders")
    page.dispatch_event('[data-tab="score"]', "click")
    check(page, "score", "#papers")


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
    page.get_by_label("Who plays blue").select_option("person")
    page.dispatch_event("#start", "click")
    expect(page.locator('a[href*="/play/"]').first).to_be_visible()
    check(page, "links")
    page.goto(page.url.split("host/")[0])
    page.wait_for_selector("h1")
    check(page, "a guest's front page")


def test_the_workshop(visit, serve, lay, lobby, tmp_path, check):
    lay()
    workshop = Workshop(lobby, tmp_path)
    workshop.open(tmp_path / "ford.yaml")
    site = serve(lobby, WorkshopServer(workshop, "127.0.0.1")).base_url
    page = visit(str(site.join(f"/host/{lobby.key}/edit/")))
    page.wait_for_selector("#tools button")
    page.evaluate(EVERY_TOOLS_OPTIONS)
    check(page, "the map and its tools")
    for tab in page.locator("[role=tab]").all()[1:]:
        tab.dispatch_event("click")
        page.eval_on_selector_all("details", "(all) => all.forEach((one) => one.open = true)")
        check(page, tab.inner_text(), "#side")
    page.dispatch_event("#open", "click")
    page.wait_for_selector("dialog[open]")
    check(page, "files", "#dialog")


if __name__ == "__main__":
    sys.exit(pytest.main([__file__, *sys.argv[1:]]))
