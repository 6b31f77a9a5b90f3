"""All that comes before the table, in a language with no Latin letters."""

import json
from types import SimpleNamespace

import pseudo
import pytest
from inputs.command import wkrules
from playwright.sync_api import expect

from wkrules.content.packs import house_rules
from wkrules.documents import CopiedFiles
from wkrules.messages import speaking
from wkrules.render.library import open_library
from wkrules.scenario.saves import SavedGame
from wkrules.translating import language_called, shown
from wkrules.web import titles
from wkrules.web.offers import Offers
from wkrules.web.server import Server
from wkrules.web.shelf import Shelf
from wkrules.web.table import Refused

expect.set_options(timeout=30_000)
READ = """() => [...document.querySelectorAll("body *:not(option[lang])")].flatMap((node) => [
  ...[...node.childNodes].filter((one) => one.nodeType === 3).map((one) => one.data),
  node.ariaLabel, node.title, node.placeholder]).join(" ")"""
FORM = {
    "players": [{"name": name, "team": "", "army": "elves"} for name in ("red", "blue")],
    "tiles": [{"tile": "weald", "home": name, "turned": False} for name in ("red", "blue")],
    **{"sets": [], "house_rules": [], "budget": 9, "turns": 3},
}


@pytest.fixture(scope="module")
def translations(tmp_path_factory):
    """One folder for all these tests, so that each file is read once."""
    folder, paths = (
        tmp_path_factory.mktemp("all"),
        [*house_rules().values(), *titles.games().values()],
    )
    unloaded = CopiedFiles({path: path.read_text("utf-8") for path in paths})
    pseudo.install(folder, open_library(), SimpleNamespace(files=unloaded))
    return folder


@pytest.fixture(autouse=True)
def languages(translations, monkeypatch):
    monkeypatch.setenv("WKRULES_LANGUAGES", str(translations))
    return translations


def in_pseudo():
    return speaking(language_called(pseudo.CODE))


def test_no_english_is_left_on_the_start_page(visit, lay, lobby, languages, tmp_path):
    pseudo.install(languages, lay().saved.loaded)
    # As its author would ship it, so that the save carries it.
    (languages / f"ford.{pseudo.CODE}.po").rename(tmp_path / f"ford.{pseudo.CODE}.po")
    lobby.delete("the-ford-1.json")
    lay(seats={"blue": "random"})
    (lobby.folder / "0.json").write_text("{")
    lobby.offers = Offers(Shelf(None, [str(tmp_path / "ford.yaml")]))
    page = visit(f"/host/{lobby.key}/", size=(390, 844))
    date = page.evaluate("new Date().toLocaleString([], {dateStyle: 'medium', timeStyle: 'short'})")
    # The browser knows no dates in this language. The rest are seats and files.
    allowed = pseudo.latin_words(
        f"{date} AM PM wkrules red blue {tmp_path} saves the ford yaml json"
    )

    def check(game=None):
        if game:
            page.dispatch_event(game, "click")
        page.wait_for_selector("#go")
        expect(page.locator('[aria-busy="true"]')).to_have_count(0)
        assert pseudo.latin_words(page.evaluate(READ), allowed | {*"RB"}) == set()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390

    page.dispatch_event('[data-game="own"]', "click")
    page.get_by_role("checkbox", name="Uprising", include_hidden=True).dispatch_event("click")
    page.select_option(".language", pseudo.CODE)
    expect(page.locator("#options")).to_contain_text(pseudo.pseudo("Uprising"))  # It is kept.
    check()
    for game in ("0.json", "the-ford-1.json", "duel"):
        check(f'[data-game="{game}"]')
    expect(page.locator('[data-seat="red"] :checked')).to_contain_text(pseudo.pseudo("Amazons"))
    check("#own button")
    page.select_option("#chosen select >> nth=2", "person")
    page.dispatch_event("#start", "click")
    link = page.locator("#chosen a").first.get_attribute("href")
    assert pseudo.latin_words(page.evaluate(READ), allowed) == set()
    site = page.url.partition("/host/")[0]
    page.goto(site + link)
    expect(page.locator("html")).to_have_attribute("lang", pseudo.CODE)
    page.evaluate("localStorage.removeItem('wkrules-host')")
    page.goto(site)
    page.wait_for_selector(".story")
    assert pseudo.latin_words(page.evaluate(READ)) == {"wkrules"}


def test_a_custom_game_is_saved_in_no_language_and_read_in_any(lobby):
    english = lobby.start(lobby.offers.load({"custom": FORM}), {}, seed=1).saved.path
    with in_pseudo():
        other = lobby.start(lobby.offers.load({"custom": FORM}), {}, seed=1).saved.path
        read = shown(SavedGame.read(english).loaded)
        assert read.name == lobby.saves()[0]["name"] == pseudo.pseudo("Custom game")
        assert "9" in read.text and not pseudo.latin_words(read.text)
    assert lobby.saves()[0]["name"] == "Custom game"
    saves = [json.loads(path.read_bytes()) for path in (english, other)]
    for save in saves:
        del save["checksum"], save["notes"]["links"], save["notes"]["file"]
    assert saves[0] == saves[1]


def test_the_forms_mistakes_are_told_in_its_language(lobby):
    red, blue = FORM["players"]
    for change in (
        {"budget": 0},
        {"tiles": FORM["tiles"][:1]},
        *({"players": [red, blue | {"name": name}]} for name in ("red", "1 2", "B2")),
        {"players": [red | {"team": "1 2"}, blue]},
        {"house_rules": ["supply"], "options": {"supply_range": "-1"}},
        {"players": [red | {"team": "blue"}, blue | {"team": "red"}]},
        {"players": [red | {"team": "blue"}, blue]},
    ):
        with in_pseudo():
            with pytest.raises(Refused) as refused:
                lobby.offers.load({"custom": FORM | change})
            assert not pseudo.latin_words(str(refused.value), {"red", "blue"})


@pytest.mark.parametrize("more", [(), ("--as", "red")])
def test_serve_prints_in_the_language_of_the_environment(more, records, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WKRULES_LANG", pseudo.CODE)
    monkeypatch.setattr(Server, "run", lambda server, sockets: None)
    printed = wkrules("serve", "duel", "--port", "0", *more).output
    words = " ".join(word for word in printed.split() if not word.startswith(("http", "saves")))
    assert pseudo.pseudo("Duel") in words and pseudo.latin_words(words) <= {"red", "blue"}
