"""The army screen, and the table on a phone."""

from playwright.sync_api import expect

from wkrules import load_scenario

PHONE, SIDEWAYS = (390, 844), (844, 390)
# Each control in sight that is cut off at the side, or is too small for a finger.
AWKWARD = """() => [...document.querySelectorAll("button, input, select, summary")]
  .filter((one) => {
    const { left, right, width, height } = one.getBoundingClientRect();
    return width && (left < 0 || right > innerWidth || Math.min(width, height) < 44);
  }).map((one) => one.outerHTML.slice(0, 100))"""


def sit(visit, table):
    link = next(link for link, seats in table.links.items() if seats == ["red"])
    page = visit(f"/play/{link}/", touch=True, size=PHONE)
    page.tap("#begin")
    return page


def given(table):
    return [str(order) for player, order in table.saved.orders if player == "red"]


def test_an_army_takes_ten_clicks_and_weak_blocks_are_no_dead_end(visit, lobby):
    table = lobby.start(load_scenario("duel")._loaded, {}, seed=1)
    page = sit(visit, table)
    rows, gold = page.locator(".drafted"), page.locator("#gold")
    expect(page.locator("#done")).to_be_enabled()  # The suggestion takes one click.
    assert rows.count() >= 5 and not page.evaluate(AWKWARD)

    page.tap("#clear")
    expect(rows).to_have_count(0)
    for count in range(1, 9):
        page.locator(".offer:not([aria-disabled])").first.dispatch_event("click")
        expect(rows).to_have_count(count)
        if count == 7:  # With Clear, and the click that would end set-up, that makes nine.
            expect(gold).to_have_text("2 gold left")
            expect(page.locator("#done")).to_be_enabled()
    assert page.locator(".piece").count() == 8

    def steps(sign, count):
        """Hammers each row's button, without waiting for the server."""
        script = "(all, n) => all.forEach((one) => { for (let i = 0; i < n; i++) one.click(); })"
        page.locator(f'.adjust[data-key$="{sign}"]').evaluate_all(script, count)

    steps("\N{MINUS SIGN}", 3)
    steps("+", 1)
    expect(gold).to_have_text("16 gold left")
    expect(page.locator("#amiss")).to_contain_text("it would be lost")
    page.reload()
    expect(gold).to_have_text("16 gold left")
    steps("+", 2)
    expect(gold).to_contain_text("gold over")
    page.tap("#done", force=True)
    expect(page.locator("#toast")).to_contain_text("more than you have")
    for name, left in (("War Chariot", 7), ("Tracker", 6)):
        page.get_by_label(f"Take back {name}").dispatch_event("click")
        expect(rows).to_have_count(left)
    page.locator(".drafted .pick", has_text="Enchantress").tap()
    expect(page.locator(".hex.lit")).to_have_count(4)
    assert not given(table)

    page.tap("#suggest")
    expect(page.locator("#prompt")).to_contain_text("This is a suggestion")
    count = rows.count()
    page.tap("#done")
    expect(page.locator("#prompt")).to_contain_text("Waiting")
    assert [order.split()[0] for order in given(table)] == ["raise"] * count + ["done"]


def test_a_whole_turn_by_touch(visit, lay):
    crowd = ("      guard:", "      extra: {unit: levy, at: B1, count: 3}\n      guard:")
    laden = ("  red:\n", "  red:\n    artifacts: {prize: {artifact: sword, carrier: guard}}\n")
    table = lay(("  blue:\n", "  blue:\n    seat: automatic\n"), crowd, laden)
    page = sit(visit, table)
    expect(page.locator('[data-piece="pike"] .bold')).to_have_css("opacity", "1")
    assert page.locator('[data-piece="guard"] .burden').bounding_box()["width"] > 30
    page.hover('[data-piece="pike"]')
    expect(page.locator("#peek .crowd .icon")).to_have_count(5)

    def tap(*picks):
        token = page.wait_for_selector("body[data-token]").get_attribute("data-token")
        for words in picks:
            button = page.locator("#orders button", has_text=words).first
            button.wait_for()
            assert not page.evaluate(AWKWARD)
            button.tap()
        page.wait_for_selector(f'body:not([data-token="{token}"])')

    def is_whole(part):
        return page.locator(part).evaluate(
            "(one) => one.scrollWidth <= one.clientWidth && one.scrollHeight <= one.clientHeight"
        )

    page.tap("#peek")
    page.tap('[data-piece="mage"]')
    assert page.locator("#orders").bounding_box()["width"] == PHONE[0]
    tap("C1", "Attack from B1")
    tap("End movement")
    for width, height in (SIDEWAYS, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        assert is_whole("#battle") and is_whole("html") and not page.evaluate(AWKWARD)
    page.tap('[data-fighter="mob"]')
    expect(page.locator("#peek")).to_contain_text("Levy")
    page.tap("#peek")
    page.tap('[data-tab="log"]')
    expect(page.locator("#log")).to_be_visible()
    page.tap('[data-tab="orders"]')
    tap("Cast Spark")
    tap("Retreat", "B1")
    if not table.saved.game.outcome:
        tap("End building")
    expect(page.locator("#outcome")).to_be_visible()
    assert given(table)[:4] == ["move mage C1", "done", "cast mage spark", "retreat mage B1"]
    board, felt = (page.locator(part).bounding_box() for part in (".layer-hexes", "#felt"))
    assert page.locator("#battle").is_hidden() and felt["height"] > PHONE[1] / 3
    assert board["x"] >= 0 and board["x"] + board["width"] <= felt["width"]


def test_a_crowded_battle_shows_whole_names_and_the_way_out(visit, lay):
    crowd = ("      guard:", "      extra: {unit: levy, at: B1, count: 3}\n      guard:")
    names = ("mage:", "archmagister-of-the-spire:"), ("pike:", "oberlandsknechtshauptmann:")
    table = lay(("  blue:\n", "  blue:\n    seat: automatic\n"), crowd, *names)
    page = sit(visit, table)
    page.locator("#orders button", has_text="Move all 5").tap()
    page.locator(".chip.attack", has_text="C1").tap()
    expect(page.locator("#undo")).to_be_enabled()
    page.tap("#done")
    page.locator("#orders button", has_text="Fire with all").tap()
    retreat = page.locator("#orders .pick", has_text="Retreat")
    expect(retreat).to_be_in_viewport(ratio=1)
    expect(page.locator("#battle")).to_contain_text("oberlandsknechtshauptmann")
    expect(page.locator("#battle header small")).to_be_visible()
    for width, height in (PHONE, SIDEWAYS, (1366, 768)):
        page.set_viewport_size({"width": width, "height": height})
        assert not page.locator(".fighter .label").evaluate_all(
            "(all) => all.filter((one) => one.scrollWidth > one.clientWidth).length"
        )
