import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from wkrules import load_scenario

expect.set_options(timeout=30_000)

ALONE = ("  blue:\n", "  blue:\n    seat: automatic\n")
MARKUP = "<img src=x onerror=alert(1)>"
PACK = f"""\
rules: {{turns: 1}}
text: {MARKUP}
content:
  units:
    odd: {{name: {MARKUP}, text: {MARKUP}, steps: 2, combat: C1, move: 1, cost: 1}}
special_rules:
  tricks:
    actions:
      curse:
        name: {MARKUP}
        subject: block
        phase: move
        choose: {{foe: blocks where it.owner == blue}}
        effect: say("{MARKUP}")
    effects: |
      on move_start if player == red choose spot from [A2, B2] {{ say("Omens at {{spot}}.") }}
"""


def sit(visit, table, *players, touch=False):
    link = next(link for link, seats in table.links.items() if seats == list(players))
    page = visit(f"/play/{link}/", touch=touch)
    page.click("#begin")
    return page


@contextmanager
def ordering(page):
    """Waits for the page to show the answer to the order given inside."""
    token = page.wait_for_selector("body[data-token]").get_attribute("data-token")
    yield
    page.wait_for_selector(f'body:not([data-token="{token}"])')


def block(page, name):
    page.click(f'[data-piece="{name}"]')


def hex_(page, name):
    found = page.locator(f'.hex[data-at="{name}"]')
    box = found.bounding_box()
    found.click(position={"x": box["width"] / 2, "y": box["height"] * 0.93})


def press(page, words):
    page.locator("#orders button", has_text=words).first.click()


def order(page, *picks):
    page.locator("#orders button", has_text=picks[0]).first.wait_for()  # The page has caught up.
    with ordering(page):
        for words in picks:
            press(page, words)


def given(table):
    return [str(order) for _, order in table.saved.orders]


def test_a_game_by_clicking(visit, lay):
    table = lay()
    red, blue = sit(visit, table, "red"), sit(visit, table, "blue")
    expect(blue.locator("#prompt")).to_contain_text("Waiting for red")
    block(red, "guard")
    expect(red.locator('.hex.lit[data-at="A2"]')).to_be_visible()
    hex_(red, "D1")
    expect(red.locator("#toast")).to_contain_text("3 away")
    red.keyboard.press("Escape")
    assert red.locator("#toast").is_hidden()
    block(red, "guard")
    with ordering(red):
        hex_(red, "A2")
    order(red, "Undo")
    expect(red.locator("#score")).to_contain_text("Redgate (A1) 3")
    for name in ("mage", "pike"):
        block(red, name)
        hex_(red, "C1")
        order(red, "Attack from B1")
    expect(red.locator(".layer-marks")).to_contain_text("2/2")
    order(red, "End movement")
    expect(blue.locator('[data-piece="mob"]')).to_contain_text("pinned")
    order(blue, "End movement")

    expect(red.locator(".barred")).to_contain_text("round 1")
    red.click('[data-fighter="mage"]')  # The block that must act stays picked.
    assert not red.locator("#back").count()
    press(red, "Cast Bolt")
    with ordering(red):
        red.click('[data-fighter="mob"]')
    expect(blue.locator("#prompt")).to_contain_text("Dispel")
    order(blue, "Let it work")
    expect(red.locator('[data-fighter="mage"] .die')).to_have_count(4)
    assert red.locator("#log .die").count() == 4
    for page, name in ((blue, "rival"), (blue, "mob"), (red, "pike")):
        expect(page.locator("#prompt")).to_contain_text(f"Act with {name}")
        order(page, "Pass")
    red.reload()
    for page, name in ((red, "mage"), (blue, "rival"), (blue, "mob"), (red, "pike")):
        expect(page.locator("#prompt")).to_contain_text(f"Act with {name} in round 2")
        with ordering(page):
            press(page, "Retreat" if page is red else "Pass")
            if page is red:
                hex_(red, "B1")
    expect(red.locator("#battle")).to_contain_text("The attack fails")
    expect(red.locator("#news")).to_contain_text("The attack fails")
    order(blue, "End regrouping")

    order(red, "+1")
    hex_(red, "A1")
    order(red, "Rider")
    expect(red.locator("#picks .gold").first).to_have_text("3 gold")
    assert red.locator(".quick").count() == 2 and red.locator("#news").is_hidden()
    order(red, "End building")
    order(blue, "End building")
    expect(red.locator("#outcome")).to_have_text("Victory")
    expect(blue.locator("#outcome")).to_have_text("Defeat")
    assert {"cast mage bolt mob", "retreat pike B1", "recruit rider A1"} <= set(given(table))

    red.locator("#log p.retreat").first.hover()
    expect(red.locator(".pointed")).to_have_count(2)
    order(red, "Step through")
    expect(red.locator('[data-piece="secret"]')).to_be_visible()
    order(red, "Next")
    expect(red.locator('[data-piece="mage"]')).to_have_attribute("data-at", "C1")


def test_a_game_by_keyboard(visit, lay):
    table = lay(ALONE)
    page = visit(f"/play/{next(iter(table.links))}/")
    expect(page.locator("#begin")).to_be_focused()
    page.keyboard.press("Enter")

    def keys(*picks):
        with ordering(page):
            for words in picks:
                for _ in range(30):
                    if words in page.evaluate(
                        "document.activeElement.closest('button')?.innerText ?? ''"
                    ):
                        break
                    page.keyboard.press("ArrowDown")
                page.keyboard.press("Shift")  # Or two Enters so close would count as one.
                page.keyboard.press("Enter")

    keys("guard", "A2")
    with ordering(page):
        page.keyboard.press("u")
    keys("mage", "C1", "Attack from B1")
    keys("End movement")
    keys("Cast Spark")
    keys("Retreat", "B1")
    keys("+1")
    keys("End building")
    expect(page.locator("#outcome")).to_be_visible()
    assert given(table) == [
        *("move mage C1", "done", "cast mage spark", "retreat mage B1", "build guard 1", "done")
    ]
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#prompt")).to_contain_text("Order 6 of 6")


def test_a_packs_own_decisions_can_be_clicked_and_its_names_stay_text(visit, lay):
    late = "      late: {unit: odd, enter: A2}\n      guard:"
    table = lay(
        ALONE, ("rules: {turns: 1}\n", PACK), ("Redgate", f'"{MARKUP}"'), ("      guard:", late)
    )
    page = sit(visit, table, "red")
    with ordering(page):
        hex_(page, "B2")
    press(page, "late")
    with ordering(page):
        hex_(page, "A2")
    block(page, "pike")
    press(page, MARKUP)
    with ordering(page):
        block(page, "C1/2")
    assert given(table) == ["choose B2", "enter late A2", "curse pike C1/2"]
    for part in ("#log", "#cards", "#forces", "#briefing"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    expect(page.locator("#briefing")).to_contain_text(f"red may bring on {MARKUP} (2 steps) at A2.")
    expect(page.locator(".layer-cities")).to_contain_text(MARKUP[:10])  # A long name is cut.
    expect(page.locator("img")).to_have_count(0)


def test_an_order_with_several_choices_is_clicked_one_at_a_time(visit, stormy):
    page = sit(visit, stormy, "red")
    block(page, "pike")
    press(page, "Storm")
    hex_(page, "D2")
    expect(page.locator("#picks")).to_contain_text("Hidden block D2/1")
    page.keyboard.press("Escape")
    hex_(page, "B1")
    expect(page.locator('#picks [data-key="piece mage"]')).to_contain_text("A+1")
    order(page, "mage")
    assert given(stormy) == ["storm pike B1 mage"]


def test_the_start_page_draws_the_map_that_is_chosen(visit, lobby):
    page = visit(f"/host/{lobby.key}/")
    drawn = page.locator("#preview[aria-busy=false] svg")
    expect(drawn).to_contain_text("Kingsferry", timeout=30_000)
    page.click('[data-game="own"]')
    expect(drawn).not_to_contain_text("Kingsferry", timeout=30_000)
    before = drawn.text_content()
    page.get_by_label("Tile", exact=True).first.select_option("crags")
    expect(drawn).not_to_have_text(before, timeout=30_000)
    assert not lobby.saves()


def test_the_form_keeps_the_keyboard_and_loses_no_click(visit, lobby):
    page = visit(f"/host/{lobby.key}/")
    page.click('[data-game="own"]')
    page.get_by_role("button", name="Add a tile").press("Enter")
    page.keyboard.press("Enter")
    tiles = page.get_by_label("Tile", exact=True)
    expect(tiles).to_have_count(4)
    page.get_by_label("Name").first.fill("crimson")
    page.get_by_role("button", name="Remove").last.click()
    expect(tiles).to_have_count(3)
    expect(page.get_by_label("Home of").first).to_contain_text("crimson")


def test_a_custom_game_at_a_shared_screen(visit, lobby):
    page = visit(f"/host/{lobby.key}/")
    page.click('[data-game="own"]')
    page.get_by_label("Who plays blue").select_option("person")
    page.get_by_label("Champions").check()
    page.click("#start")
    page.goto(page.locator("tr", has_text="One shared screen").locator("input").input_value())
    page.click("#begin")
    page.click("#sit")
    page.click("#clear")
    page.get_by_label("Add Enchantress").click()
    expect(page.locator("#prompt")).to_contain_text("42 gold left")
    order(page, "End set-up")
    press(page, "Hand the screen to blue")
    expect(page.locator("#curtain")).to_be_visible()
    assert "red-enchantress" not in page.content()
    assert not page.locator(".drafted, .piece").count()
    page.click("#sit")
    expect(page.locator("#prompt")).to_contain_text("This is a suggestion")
    assert "red-enchantress" not in page.content()


def test_the_wheel_zooms_and_a_drag_pans_without_picking(visit, lay):
    table = lay()
    page = sit(visit, table, "red")
    piece = page.locator('[data-piece="C1/1"]')

    def middle():
        box = piece.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"]

    x, y, size = middle()
    page.mouse.move(x, y)
    with page.expect_event("console", lambda said: said.text == "turned"):
        page.evaluate("addEventListener('wheel', () => console.log('turned'), {once: true})")
        page.mouse.wheel(0, -300)
    x, y, zoomed = middle()
    assert zoomed > 1.1 * size
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 40, y + 10, steps=4)
    page.mouse.up()
    assert 25 < middle()[0] - x < 45
    expect(page.locator(".hex.lit")).to_have_count(0)


def test_fingers_read_cards_and_pinch(visit, lay):
    page = sit(visit, lay(), "red", touch=True)
    screen, piece = page.context.new_cdp_session(page), page.locator('[data-piece="guard"]')
    page.tap('[data-piece="D2/1"]')
    expect(page.locator("#peek")).to_contain_text("A hidden block")
    city = page.locator('.hex[data-at="D2"]').bounding_box()
    page.touchscreen.tap(city["x"] + city["width"] / 2, city["y"] + city["height"] * 0.1)
    expect(page.locator("#peek")).to_contain_text("BluewaterValue 2Gold 4Held by blue")

    def pinch(*gaps):
        """Two fingers, one each side of the block."""
        box = piece.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for at, gap in enumerate(gaps):
            fingers = [{"id": 0, "x": x, "y": y - gap}, {"id": 1, "x": x, "y": y + gap}]
            kind = "touchMove" if at else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        after = piece.bounding_box()
        assert abs(after["x"] + after["width"] / 2 - x) < 5
        return after["width"] / box["width"]

    assert pinch(30, 45, 60) == pytest.approx(2, rel=0.05)
    assert page.evaluate("visualViewport.scale") == 1 and not page.locator(".hex.lit").count()
    assert pinch(60, 54, 48) == pytest.approx(0.8, rel=0.05)

    def is_in_sight(hex_name):
        box = page.locator(f'.hex[data-at="{hex_name}"]').bounding_box()
        felt = page.locator("#felt").bounding_box()
        return 0 <= box["x"] + box["width"] / 2 <= felt["width"]

    pinch(30, 60)
    assert not is_in_sight("C2")
    page.tap('[data-key="piece pike"]')
    assert is_in_sight("C2") and is_in_sight("A1")
    for _ in range(6):  # The map cannot be pushed off the table.
        page.keyboard.press("Shift+ArrowLeft")
    assert page.locator('.hex[data-at="A1"]').bounding_box()["x"] < 40


def test_moves_made_after_a_seats_own_are_still_drawn_next_turn(visit, lay):
    table = lay(("turns: 1", "turns: 2"))
    for player, word in (("red", "done"), ("blue", "move secret C2"), ("blue", "done")):
        table.answer(player, word, table.state(player)["token"])
    while table.saved.game.waiting_for != ("red",) or table.state("red")["turn"] < 2:
        player = table.saved.game.waiting_for[0]
        table.answer(player, "done", table.state(player)["token"])
    expect(sit(visit, table, "red").locator(".route.past")).to_have_count(1)


def test_on_an_upright_tablet_the_orders_keep_their_height_beside_any_tab(visit, lay):
    page = sit(visit, lay(), "red", touch=True)
    page.set_viewport_size({"width": 768, "height": 1024})
    page.locator("#tabs button", has_text="Cards").click()
    side, orders = (page.locator(part).bounding_box() for part in ("#side", "#orders"))
    assert orders["height"] == pytest.approx(side["height"], abs=3)


def test_a_campaign_goes_on_at_the_same_link(visit, lobby):
    seats = {"escort": "person", "band": "person"}
    table = lobby.start(load_scenario("the-salt-road")._loaded, seats, seed=1)
    while table.saved.game.outcome is None:  # Nobody stirs, so the ford stays shut.
        table.saved.apply(table.saved.game.waiting_for[0], "done")
    page = sit(visit, table, "escort")
    expect(page.locator("#prompt")).to_contain_text("into the fens")
    page.click("#next-chapter")
    expect(page).to_have_title(re.compile("The Salt Road 2: The Fens"))
    page.click("#begin")
    expect(page.locator('[data-piece="carters"]')).to_be_visible()


OUT_OF_THE_FIGHT = """\
special_rules:
  steps:
    effects: |
      in_reserve = block == rival
      hits_per_step = 2
      on game_start { embark(guard, pike) }
      on round_start { deal_hits(1, mob) }
map:"""


def test_a_passenger_a_hidden_reserve_and_a_half_hit(visit, lay):
    table = lay(("map:", OUT_OF_THE_FIGHT))
    for text in ("move mage C1", "move pike C1", "done"):
        table.saved.apply("red", text)
    table.saved.apply("blue", "done")
    page = sit(visit, table, "red")
    expect(page.locator('[data-fighter="guard"]')).to_contain_text("aboard pike")
    expect(page.locator('[data-piece="guard"] .aside')).to_have_count(1)
    expect(page.locator('[data-fighter="mob"]')).to_contain_text("1 hit taken")
    expect(page.locator('[data-fighter=""]')).to_contain_text("out of the fight")
    page.hover('[data-fighter=""]')
    assert "rival" not in page.content()


BIDS = """\
special_rules:
  bids:
    actions:
      rally: {out_of_turn: true, when: self.steps == 1, effect: "heal(self, 1)"}
    effects: |
      on setup_start choose bid from numbers(0, 40) by players { say("{red.bid} to {blue.bid}") }
map:"""


def test_a_shared_screen_is_handed_over_out_of_turn(visit, lay):
    table = lay(("map:", BIDS))
    for player in ("red", "blue"):
        table.saved.apply(player, "choose 0")
    page = sit(visit, table, "red", "blue")
    page.click("#sit")
    held = []
    order(page, "guard", "A2")
    page.route("**/undo?*", lambda route: held.append(route), times=1)
    page.click("#undo")
    press(page, "Let blue act out of turn")
    expect(page.locator("#curtain")).to_be_hidden()  # Or blue would be shown red's answer.
    with ordering(page):
        held[0].continue_()
    press(page, "Let blue act out of turn")
    page.click("#sit")
    order(page, "secret", "Rally")
    assert given(table)[-1] == "rally secret"
    expect(page.locator("#hand-over")).to_contain_text("red")


def test_a_sealed_number_and_an_action_out_of_turn(visit, lay):
    table = lay(("map:", BIDS))
    red, blue = sit(visit, table, "red"), sit(visit, table, "blue")
    red.fill("#orders [type=number]", "17")
    blue.fill("#orders [type=range]", "30")
    order(blue, "Choose")
    expect(blue.locator("#prompt")).to_contain_text("Waiting for red")
    order(red, "Choose")
    expect(blue.locator("#log")).to_contain_text("17 to 30")
    expect(blue.locator("#prompt")).to_contain_text("out of turn")
    block(blue, "secret")
    order(blue, "Rally")
    assert given(table) == ["choose 30", "choose 17", "rally secret"]
    expect(red.locator("#done")).to_contain_text("End movement")


def test_an_alliance_shows_in_the_score_and_on_the_board(visit, lay):
    green = "players:\n  green: {blocks: {elf: {unit: rider, at: A2}}}\n"
    first = "special_rules: {lead: {effects: first_player = red}}\nmap:"
    table = lay(("drill.yaml]", "drill.yaml, alliances]"), ("players:\n", green), ("map:", first))
    red, page = sit(visit, table, "red"), sit(visit, table, "green")
    order(red, "Propose", "green")
    expect(page.locator("#prompt")).to_contain_text("Will you ally with red?")
    assert not page.locator('[data-piece="mage"]').count()
    order(page, "red")
    expect(page.locator('#scores [title="green+red"] .badge')).to_have_count(2)
    expect(page.locator('[data-piece="mage"]')).to_be_visible()


def test_a_hand_lies_under_the_map_and_a_click_plays_a_card(lay, visit):
    cards = f"""\
cards:
  rally: {{name: {MARKUP}, phase: move, effect: "heal(guard, 1)"}}
  coin: {{}}
  trap: {{}}
decks: {{fate: {{cards: {{rally: 1, coin: 2, trap: 1}}}}}}
map:"""
    hands = [("  red:\n", "  red:\n    hand: [coin, rally, coin]\n")]
    hands.append(("  blue:\n", "  blue:\n    hand: [trap]\n"))
    first = ("map:", "special_rules: {first: {effects: first_player = red}}\nmap:")
    table = lay(("map:", cards), first, *hands)
    page = sit(visit, table, "red")
    expect(page.locator("#tray .own .playing")).to_have_count(3)
    expect(page.locator("#tray .lit")).to_have_text(MARKUP)
    expect(page.locator("#tray .back")).to_have_count(1)
    expect(page.locator('#tray [data-card="trap"]')).to_have_count(0)
    with ordering(page):
        page.click("#tray .lit")
    assert given(table) == ["play red rally"]
    expect(page.locator('#tray .discards [data-card="rally"]')).to_be_visible()
