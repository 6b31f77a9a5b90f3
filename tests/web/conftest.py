import shutil
import threading
import warnings
from contextlib import ExitStack, closing

import httpx
import pytest

from wkrules import shipped
from wkrules.documents import Problems
from wkrules.scenario.loading import load
from wkrules.web.lobby import Lobby
from wkrules.web.server import Server, address, listen

CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
"""The first opens pages in half the time."""
FORD = """\
format: 1
name: The ford
packs: [core, drill.yaml]
rules: {turns: 1}
map:
  grid: |
    . . . .
     . . . .
  cities:
    A1: {name: Redgate, value: 3, home: red, gold: 4}
    D2: {name: Bluewater, value: 2, home: blue, gold: 4}
players:
  red:
    pool: {levy: 1, rider: 1}
    blocks:
      mage: {unit: sorcerer, at: B1}
      pike: {unit: levy, at: B1}
      guard: {unit: levy, at: A1, steps: 1}
  blue:
    pool: {levy: 1, rider: 1}
    blocks:
      rival: {unit: adept, at: C1}
      mob: {unit: levy, at: C1}
      secret: {unit: levy, at: D2, steps: 1}
"""
MINT = "sites: {mint: {effects: 'on build { give_gold(hex, 1) }'}}\n"
"""It is on no map, but leaves a doubt whether the last build matters, so that build is asked."""
TWO_CHOICES = """\
special_rules:
  weather:
    actions:
      storm:
        phase: move
        choose: {eye: map, victim: blocks where it.hex == eye}
        effect: say("A storm at {eye}.")
map:"""


@pytest.fixture
def stormy(lay):
    """The game above, with an action that has two choices."""
    return lay(("map:", TWO_CHOICES))


@pytest.fixture
def lobby(tmp_path):
    with closing(Lobby(tmp_path / "saves")) as lobby:
        yield lobby


@pytest.fixture
def lay(tmp_path, lobby):
    """Starts the game above, with each (old, new) change. Red moves first."""
    drill = (shipped.SCENARIOS / "rules" / "drill.yaml").read_text("utf-8")
    (tmp_path / "drill.yaml").write_text(drill + MINT, "utf-8")

    def start(*changes, seats=None):
        text = FORD
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        path = tmp_path / "ford.yaml"
        path.write_text(text, "utf-8")
        return lobby.start(load(path, Problems()), seats or {}, seed=1)

    return start


@pytest.fixture
def serve():
    """Runs a real server for a lobby on a free port of loopback, and gives a client for it."""
    with ExitStack() as running:

        def start(lobby, server=None):
            listening = running.enter_context(listen("127.0.0.1", 0))
            server, site = server or Server(lobby, "127.0.0.1"), address("127.0.0.1", listening)
            thread = threading.Thread(target=server.run, args=([listening],))
            thread.start()
            running.callback(thread.join)
            running.callback(setattr, server, "should_exit", True)
            client = httpx.Client(base_url=site, trust_env=False, verify=False, timeout=60)
            return running.enter_context(client)

        yield start


@pytest.fixture
def client(serve, lobby):
    return serve(lobby)


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if chromium is None:
        reason = "the browser tests are skipped: they need Chromium (apt-get install chromium)"
        warnings.warn(reason, stacklevel=1)  # A skip's own reason is not printed by default.
        pytest.skip(reason)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, client):
    """Opens a path in a new browser, or in a tab `beside` a page. A console error fails."""
    errors = []
    with ExitStack() as pages:

        def open_page(path, *, touch=False, size=(1024, 640), beside=None):
            viewport = {"width": size[0], "height": size[1]}
            window = (
                beside.context
                if beside
                else pages.enter_context(
                    browser.new_context(viewport=viewport, reduced_motion="reduce", has_touch=touch)
                )
            )
            page = window.new_page()
            page.on("console", lambda said: said.type == "error" and errors.append(said.text))
            page.on("pageerror", lambda error: errors.append(str(error)))
            page.goto(str(client.base_url.join(path)))
            return page

        yield open_page
    assert not errors
