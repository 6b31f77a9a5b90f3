import re
import threading
from collections import Counter
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect
from web.test_aids import STACK
from web.test_browser import ALONE, block, given, hex_, order, ordering, press, sit

from wkrules.analysis import attack_odds

HARMLESS = ("map:", "special_rules: {blunt: {effects: hittable = false}}\nmap:")


@pytest.fixture(autouse=True)
def few_battles(monkeypatch):
    monkeypatch.setattr(attack_odds, "BATTLES", 3)


def spot(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_the_clock(page):
    """However slow the machine, no time passes between two clicks or keys but in `later`."""
    page.wait_for_selector("body[data-token]")
    page.wait_for_selector("#shield", state="hidden")
    page.evaluate("""() => {
      const wait = setTimeout, due = [];
      let now = 0;
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
      window.setTimeout = (deed, ms) => (ms === 350 ? due.push(deed) : wait(deed, ms));
      window.later = () => { now += 400; due.splice(0).forEach((deed) => deed()); };
    }""")


def twice(page, selector, *, answered=True):
    """The second click falls on whatever is drawn once the first has been answered."""
    page.evaluate("later()")
    x, y = spot(page, selector)
    with ordering(page) if answered else nullcontext():
        page.mouse.click(x, y)
    page.mouse.click(x, y)
    page.evaluate("later()")


def give(table, *orders):
    for text in orders:
        player, _, words = text.partition(" ")
        table.answer(player, words, table.state(player)["token"])


def test_a_repeated_click_or_key_gives_one_order_and_a_quick_one_counts(visit, lay, monkeypatch):
    weak = ("      guard:", "      scout: {unit: levy, at: A1, steps: 3}\n      guard:")
    table = lay(ALONE, STACK, HARMLESS, weak, ("turns: 1", "turns: 2"))
    give(table, "red done")
    page = sit(visit, table, "red")
    stop_the_clock(page)
    twice(page, '[data-key="piece scout +"]')
    twice(page, "#undo")
    assert given(table) == ["done"]

    # The server is slow, and the player impatient.
    answer, let_through = table.answer, threading.Event()
    monkeypatch.setattr(table, "answer", lambda *asked: let_through.wait(30) and answer(*asked))
    for name in ("guard", "guard", "scout"):
        page.evaluate("later()")
        page.click(f'[data-key="piece {name} +"]')
    let_through.set()
    expect(page.locator("#picks .gold").first).to_have_text("5 gold")
    let_through.clear()
    with ordering(page):
        for button in ("#done", "#undo"):  # The second is overtaken by a new turn.
            page.evaluate("later()")
            page.click(button)
        let_through.set()
    expect(page.locator("#toast")).to_contain_text("has moved on")
    assert given(table) == ["done", "build guard 1", "build scout 1", "done"]

    twice(page, '[data-key="piece guard"]', answered=False)
    expect(page.locator(".chosen b")).to_have_text(re.compile("^[^›]+$"))
    twice(page, '[data-key="hex A2"]')
    give(table, "red move pike C1", "red move mage C1", "red move horse B2 C1")
    expect(page.locator('[data-piece="horse"]')).to_have_attribute("data-at", "C1")
    with ordering(page):
        page.keyboard.down("u")
    page.keyboard.down("u")
    page.keyboard.up("u")
    page.keyboard.press("u")
    twice(page, "#done")
    twice(page, '[data-key="fire"]')
    assert given(table)[4:] == [
        "move guard A2",
        "move pike C1",
        "move mage C1",
        "done",
        "fire mage",
    ]

    page.focus('[data-key="pass"]')
    with ordering(page):
        page.keyboard.press("Enter")
    page.focus('[data-key="pass"]')
    page.keyboard.press("Enter")
    page.keyboard.down("Space")
    page.keyboard.down("Space")
    with ordering(page):
        page.keyboard.up("Space")
    page.focus('[data-key="pass"]')
    page.keyboard.press("Space")
    page.evaluate("later()")
    twice(page, '[data-key="fire"]')
    assert given(table)[9:] == ["pass pike", "pass mage", "fire pike"]


def test_dragging_moves_a_block_and_the_map_follows_no_free_mouse(visit, lay, client):
    table = lay()
    page = sit(visit, table, "red", touch=True)
    page.wait_for_selector("#shield", state="hidden")
    board, screen = page.locator("#board"), page.context.new_cdp_session(page)
    view, (x, y) = board.get_attribute("viewBox"), spot(page, '.hex[data-at="C2"]')

    # A menu takes the release of the button that opened it.
    for button in (2, 0):
        pointer = {"pointerId": 1, "button": button, "clientX": x, "clientY": y}
        board.dispatch_event("pointerdown", pointer)
        page.mouse.move(x + 60, y + button, steps=3)
    assert board.get_attribute("viewBox") == view
    assert "-webkit-user-select: none" in client.get("/static/orders.css").text

    page.mouse.move(*spot(page, '[data-piece="guard"]'))
    page.mouse.down()
    page.mouse.move(*spot(page, '.hex[data-at="A2"]'), steps=3)
    with ordering(page):
        page.mouse.up()

    def swipe(start, end):
        for kind, at in (("touchStart", start), ("touchMove", end), ("touchEnd", None)):
            points = [{"x": at[0], "y": at[1]}] if at else []
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    with ordering(page):
        swipe(spot(page, '[data-piece="pike"]'), spot(page, '.hex[data-at="B2"]'))
    assert given(table) == ["move guard A2", "move pike B2"]
    assert board.get_attribute("viewBox") == view
    page.wait_for_selector("#shield", state="hidden")  # The mouse let go of it just there.
    swipe(spot(page, '[data-piece="guard"]'), (x, y + 80))  # It has moved, so this pans.
    expect(board).not_to_have_attribute("viewBox", view)


def test_no_click_is_a_dead_end_and_enter_does_not_lift_the_curtain(visit, lay):
    sword = "  blue:\n    artifacts: {blade: {artifact: sword, at: D2}}\n"
    table = lay(("  blue:\n", sword), ("unit: adept", "unit: sorcerer"))
    red = blue = sit(visit, table, "red", "blue", touch=True)
    red.click("#sit")
    red.wait_for_selector("#undo")
    red.wait_for_selector("#shield", state="hidden")
    red.touchscreen.tap(*spot(red, "#undo"))
    expect(red.locator("#toast")).to_contain_text("you have given no order")
    block(red, "pike")
    hex_(red, "C1")
    with ordering(red):
        red.click('.handle[data-key="move pike B2 C1"]')
    block(red, "mage")
    hex_(red, "C1")
    with ordering(red):
        hex_(red, "B1")
    assert given(table) == ["move pike B2 C1", "move mage C1"]
    expect(red.locator(".layer-odds")).to_contain_text(re.compile(r"\d+% to win"))

    red.keyboard.press("Shift")
    with ordering(red):
        red.press("#done", "Enter")
    for key in ("Enter", "Enter", "Space", "Enter"):
        red.keyboard.press("Shift")  # So that each counts.
        red.keyboard.press(key)
    expect(red.locator("#curtain")).to_contain_text("blue")
    assert red.locator("#table").is_hidden()
    blue.keyboard.press("Tab")
    blue.keyboard.press("Enter")

    block(blue, "rival")
    expect(blue.locator("#picks")).to_contain_text(re.compile("is pinned.*Cast Mend"))
    hex_(blue, "D1")
    expect(blue.locator("#toast")).to_contain_text("is pinned")
    for words in ("Pick up", "Drop"):
        block(blue, "secret")
        order(blue, words)
    assert given(table)[-2:] == ["give blade secret", "drop blade"]
    press(blue, "Hint")
    expect(blue.locator(".notice")).to_contain_text("The greedy bot would pick")
    assert blue.locator(".hinted").count() == 1 and given(table)[-1] == "drop blade"


def test_the_map_closes_in_on_a_battle_and_goes_back(visit, lay):
    rows = "".join(f"    {' ' * (row % 2)}. . . .\n" for row in range(14))
    table = lay(("     . . . .\n", "     . . . .\n" + rows), ALONE)
    page = sit(visit, table, "red")
    block(page, "pike")
    hex_(page, "C1")
    order(page, "Attack from B1")
    page.click("#zoom-fit")
    board = page.locator("#board")
    whole, width = (
        board.get_attribute("viewBox"),
        page.locator(".hex").first.bounding_box()["width"],
    )
    order(page, "End movement")
    expect(page.locator('.hex[data-at="C1"]')).to_be_in_viewport(ratio=1)
    assert page.locator(".hex").first.bounding_box()["width"] > 1.5 * width
    while not page.locator("#orders[data-kind=build]").count():
        with ordering(page):
            page.locator("#orders :is(#volleys button, .chip, .danger), #done").last.click()
    page.click("#battle header button")
    expect(board).to_have_attribute("viewBox", whole)


def test_a_stack_of_four_takes_three_clicks_and_three_rounds_take_eight_at_most(visit, lay):
    tough = ("map:", "special_rules: {tough: {effects: hits_per_step = 3}}\nmap:")
    table = lay(ALONE, STACK, tough, ("sorcerer", "levy"), ("unit: rider", "unit: levy"))
    page = sit(visit, table, "red")
    press(page, "Move all 4")
    block(page, "mage")
    with ordering(page):
        hex_(page, "C2")
    assert sorted(text.split()[1] for text in given(table)) == ["horse", "pike"]
    expect(page.locator(".notice")).to_contain_text(re.compile("Left behind: ram.*2 away", re.I))
    order(page, "Undo")
    assert given(table) == []

    block(page, "pike")
    page.click(".handle")
    with ordering(page):
        hex_(page, "C1")
    assert len(given(table)) == 4 and not page.locator(".notice").count()
    order(page, "End movement")

    clicks = 0
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.animated = 0;
      Element.prototype.animate = function (...how) {
        animated++;
        return animate.apply(this, how);
      };
    }""")
    while table.saved.game.juncture[2]:
        with ordering(page):
            page.locator("#fire-round, .chip").first.click()
        if (clicks := clicks + 1) == 1:
            assert page.evaluate("[animated, animated = 0][0]") > 0
            page.emulate_media(reduced_motion="reduce")
    verbs = Counter(text.split()[0] for text in given(table))
    assert (clicks, verbs["fire"], verbs["retreat"]) == (7, 12, 4) and verbs["hit"]
    assert page.evaluate("animated") == 0

    page.click("#standing")
    page.get_by_label("Tied hits").select_option("ask")
    page.click("#keep-standing")
    for answer in ("Keep playing", "Resign"):
        assert table.saved.game.outcome is None
        page.click("#resign")
        page.get_by_role("button", name=answer, exact=True).click()
    expect(page.locator("#outcome")).to_be_visible()
    assert table.state("red")["standing"][0]["rule"] == "ask"


def test_a_block_out_of_reach_is_picked_with_a_word_and_no_handle_covers_the_odds(visit, lay):
    pair = (
        "      pair: {unit: levy, at: B2, count: 2}\n      far: {unit: ram, at: D1}\n      guard:"
    )
    page = sit(visit, lay(ALONE, ("      guard:", pair)), "red")
    block(page, "far")
    block(page, "pair-1")
    expect(page.locator(".notice")).to_have_text(re.compile("^far.* cannot reach B2, so pair #1"))
    expect(page.locator(".layer-odds")).to_contain_text("to win")
    box = "document.querySelector('{}').getBoundingClientRect()".format
    assert page.evaluate(f"{box('.tag.odds')}.bottom < {box('.handle')}.top")
    page.keyboard.press("Escape")
    expect(page.locator(".notice")).to_have_count(0)
