"""The workshop as an author uses it, by pointing."""

import pytest
from playwright.sync_api import expect

from wkrules.documents import Problems
from wkrules.render.svg.geometry import CORNERS, centre
from wkrules.scenario.loading import load
from wkrules.web.workshop.server import WorkshopServer
from wkrules.web.workshop.session import Workshop

expect.set_options(timeout=30_000)

FORD = """\
# The ford, from my notebook.
format: 1
rules: {turns: 2}   # A short game.
content:
  units:
    levy: {steps: 2, combat: C1, move: 2, cost: 1}
  tiles:
    vale:
      # To be painted.
      grid: |
        . . . .
         . . . .
        . . . .
         . . . .
map:
  tiles: [vale]  # Just the one.
players:
  red: {}
  blue:
    # The guard.
    blocks:
      guard: {unit: levvy, at: D4}
"""
TO_SCREEN = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.getElementById("map").getScreenCTM());
  return [point.x, point.y];
}"""


@pytest.fixture
def workshop(lobby, tmp_path):
    (tmp_path / "ford.yaml").write_text(FORD)
    workshop = Workshop(lobby, tmp_path)
    workshop.open(tmp_path / "ford.yaml")
    return workshop


@pytest.fixture
def client(serve, workshop):
    return serve(workshop.lobby, WorkshopServer(workshop, "127.0.0.1"))


@pytest.fixture
def page(visit, workshop):
    page = visit(f"/host/{workshop.lobby.key}/edit/", size=(1280, 720))
    page.get_by_label("Editing").select_option("vale")
    expect(page.locator(".layer-pieces")).to_be_empty()
    return page


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def drag(page, *stops):
    """As fast as can be: the page hears of no point between the stops."""
    for number, stop in enumerate(stops):
        page.mouse.move(*page.evaluate(TO_SCREEN, centre(stop) if isinstance(stop, str) else stop))
        if number == 0:
            page.mouse.down()
    page.mouse.up()
    expect(page.locator(".layer-sent > g")).to_have_count(0)


def corner(hex_, clockwise):
    return tuple(a + b for a, b in zip(centre(hex_), CORNERS[clockwise], strict=True))


def save(page):
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")


def test_from_a_blank_tile_to_a_move(page, workshop):
    press(page, "Forest")
    drag(page, "A1", "D1")
    press(page, "Rivers")
    drag(page, corner("B1", 1), corner("A4", 2))
    press(page, "Roads")
    drag(page, "A2", "E2")
    press(page, "Cities")
    drag(page, "A2")
    page.keyboard.type("Oakhall\n")
    expect(page.locator(".layer-cities")).to_contain_text("Oakhall")

    page.get_by_label("Editing").select_option("")
    page.locator("#problems button", has_text="no unit is called levvy").click()
    page.keyboard.type("levy")  # The mistake is selected.
    expect(page.locator("#problems")).not_to_contain_text("levvy")

    page.get_by_role("tab", name="Forces").click()
    press(page, "red")
    page.get_by_role("group", name="Units").get_by_role("button", name="Levy").click()
    drag(page, "A2")
    expect(page.locator(".layer-pieces .block")).to_have_count(2)
    save(page)

    text = workshop.file.path.read_text()
    assert [line for line in text.splitlines() if "#" in line] == [
        line for line in FORD.splitlines() if "#" in line
    ]
    tile = load(workshop.file.path, Problems()).config.rules.tiles["vale"].board
    assert [h for h, kind in tile.terrain.items() if kind == "forest"] == ["A1", "B1", "C1", "D1"]
    assert {"-".join(side): kind for side, kind in (tile.hexsides | tile.edges).items()} == {
        **dict.fromkeys(["B1-C1", "B1-B2", "B2-B3", "B3-C3", "B3-B4", "A4-B4"], "river"),
        **dict.fromkeys(["B2-C2", "C2-D2", "D2-e"], "road"),
        "A2-B2": "bridge",
    }

    page.get_by_role("tab", name="Try it").click()
    with page.expect_popup() as opened:
        press(page, "Play now")
    table = opened.value
    table.click("#begin")
    table.locator('.piece.lit[data-at="A2"]').click()
    table.locator('.hex[data-at="B2"]').click()  # Over the bridge.
    expect(table.locator('.piece[data-at="B2"]')).to_have_count(1)


def test_a_stroke_is_one_undo_and_another_editor_is_never_overruled(page, workshop):
    path, notice = workshop.file.path, page.locator("#notice")
    theirs = FORD.replace("         . . . .\n", "         . . . x\n", 1)
    path.write_text(theirs)
    expect(page.locator(".gap")).to_have_count(1)

    press(page, "No hex")
    page.focus("#map")
    for key in ("Space", "ArrowRight", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(page.locator(".gap")).to_have_count(4)
    page.keyboard.press("Control+z")
    expect(page.locator("#saved")).to_have_text("Saved")
    page.keyboard.press("Control+y")
    expect(page.locator("#saved")).to_have_text("Unsaved changes")

    path.write_text(theirs + "# More.\n")
    expect(notice).to_contain_text("Another program has changed this file")
    press(page, "Take the file on disk")
    expect(notice).to_be_hidden()
    expect(page.locator(".gap")).to_have_count(1)
    assert workshop.file.text == path.read_text() == theirs + "# More.\n"


def test_a_photo_is_lined_up_by_its_corners_and_kept(page):
    photo = {"name": "map.png", "mimeType": "image/png", "buffer": page.screenshot()}
    press(page, "Photo")
    page.locator("[type=file]").set_input_files(photo)
    expect(page.locator("#hint")).to_contain_text("1 of 4")
    box = page.locator("#photo").bounding_box()
    askew = {"A1": (0.2, 0.1), "D1": (0.7, 0.2), "D4": (0.9, 0.9), "A4": (0.1, 0.7)}
    for across, down in askew.values():
        page.mouse.click(box["x"] + across * box["width"], box["y"] + down * box["height"])
    expect(page.locator("#hint")).to_contain_text("nudge")
    page.reload()
    expect(page.locator("#photo")).to_be_visible()
    for hex_, spot in askew.items():
        lies = page.locator("#photo").evaluate(
            """(photo, [across, down]) => {
              const { x, y, w } = new DOMMatrix(photo.style.transform)
                .transformPoint({ x: across * photo.width, y: down * photo.height });
              const felt = photo.parentNode.getBoundingClientRect();
              return [felt.x + x / w, felt.y + y / w];
            }""",
            spot,
        )
        assert lies == pytest.approx(page.evaluate(TO_SCREEN, centre(hex_)), abs=4)
    press(page, "Size", "Add a column on the left")
    expect(page.locator("#photo")).to_be_hidden()
    press(page, "Show photo")
    expect(page.locator("#photo")).to_be_visible()
