"""The table in a made-up language, in which any Latin word is one that was not translated."""

import re
from random import Random
from xml.etree import ElementTree

import pseudo
import pytest
from playwright.sync_api import expect
from random_play import random_order
from render.test_words import BAZAAR, CIRCUS, UNREAD, new_game, wrong_order
from web.test_browser import ordering

from wkrules.messages import english, speaking
from wkrules.translating import language_called
from wkrules.web.army import army_screen
from wkrules.web.language import nearest
from wkrules.web.server import Server
from wkrules.web.table import Refused, Table

# More that the page works with, and does not show.
IDS = UNREAD | {"game", "role", "tone", "way", "at", "camp", "mark", "aside", "topic", "rule"}
IDS |= {"colour", "ink", "letter", "entry", "what", "orders", "how"}


def read(sent, key=""):
    """All that would be shown of a reply, with the words in its drawings."""
    if key in ("looks", "cities"):
        drawn = "".join(sent)
        return list(ElementTree.fromstring(f"<g>{drawn}</g>").itertext())
    if key == "ground":
        return read(sent["svg"], "looks") if isinstance(sent, dict) else []
    if key in IDS:
        return []
    if isinstance(sent, dict):
        return [text for key, value in sent.items() for text in read(value, key)]
    if isinstance(sent, list | tuple):
        return [text for one in sent for text in read(one)]
    return [sent] if isinstance(sent, str) else []


@pytest.mark.parametrize(("scenario", "seed"), [(BAZAAR, 4), (CIRCUS, 2), ("the-salt-road", 1)])
def test_a_whole_game_is_sent_in_the_seats_language(scenario, seed, languages):
    table, rng = Table(new_game(scenario, seed)), Random(seed)
    game, loaded = table.saved.game, table.saved.loaded
    pseudo.install(languages, loaded, *loaded.other_chapters)
    with speaking(language_called(pseudo.CODE)):
        about, kinds = table.about([]), set()
        sent = [about, *about["cards"].values()]
        while game.waiting_for:
            player = game.waiting_for[0]
            if (kind := game.decision(player).kind) not in kinds or rng.random() < 0.1:
                kinds.add(kind)
                table._states.clear()
                sent.append(state := table.state(player))
                if kind == "setup":
                    sent.append(army_screen(table, player, state["token"], {"suggest": 0}))
                if wrong := wrong_order(game, player, rng):
                    with pytest.raises(Refused) as refused:
                        table.answer(player, str(wrong), state["token"])
                    said = str(refused.value), table.why(player, str(wrong))
                    sent += [one.replace(wrong.verb, "") for one in said]  # It is echoed.
            table.saved.apply(player, random_order(game, player, rng))
        table._states.clear()
        sent += [table.state(player), table.replay(None), *map(table.log, (None, *table.people))]
    seats = {*loaded.config.seats, *loaded.config.side.values()}
    seats |= {one["letter"] for one in about["players"]} | {"s"}
    assert [text for text in read(sent) if pseudo.latin_words(text, seats)] == []


# Every word in the page, shown or not. A language's own name is the one that may be foreign.
IN_THE_PAGE = """() => {
  const page = document.documentElement.cloneNode(true);
  for (const menu of page.querySelectorAll(".language")) menu.replaceChildren();
  return [...page.querySelectorAll("*")].flatMap((one) => [
    ...[...one.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : "")),
    ...["title", "aria-label", "placeholder", "alt"].map((name) => one.getAttribute(name) ?? ""),
  ]).join("\\n");
}"""
MARKUP = "<b>+</b><script>0</script>"
BUDGET = ("  red:\n", "  red:\n    budget: 3\n")
FIRST = ("map:", "special_rules: {first: {effects: first_player = red}}\nmap:")


def link_for(table, *seats):
    return next(f"/play/{link}/" for link, held in table.links.items() if held == list(seats))


def test_two_seats_in_one_browser_play_in_two_languages(visit, lay, languages):
    table = lay(BUDGET, FIRST)
    pseudo.install(languages, table.saved.loaded)
    file = languages / f"wkrules.{pseudo.CODE}.po"
    marked = file.read_text("utf-8").replace(f'"{pseudo.pseudo("Undo")}"', f'"{MARKUP}"')
    file.write_text(marked, "utf-8")
    blue = visit(link_for(table, "blue"))
    red = visit(link_for(table, "red"), beside=blue)
    red.select_option("#briefing .language", pseudo.CODE)

    def is_translated(part, english=""):
        expect(red.locator(part).first).to_contain_text(pseudo.pseudo(english))
        words = red.evaluate(IN_THE_PAGE).replace(MARKUP, "")
        assert pseudo.latin_words(words, {"red", "blue", "s", *"RBUH"}) == set()

    def give(player, *orders):
        for order in orders:
            table.answer(player, order, table.state(player)["token"])

    def press(*keys):
        with ordering(red):
            for key in keys:
                red.click(f'#orders [data-key="{key}"], #orders [id="{key}"]')

    is_translated("#prompt", "Raise your army")
    assert red.get_attribute("html", "lang") == pseudo.CODE
    red.click("#begin")
    press("done")
    red.click("#picks .all >> nth=-1")
    is_translated(".layer-odds", "to win")
    press("hex C1")
    expect(red.locator("#undo")).to_have_text(MARKUP)
    red.click("#hint")
    red.click("#standing")
    is_translated(".notice", "would pick")
    red.keyboard.press("Escape")
    press("done")
    is_translated("#prompt", "Waiting for")
    blue.reload()  # It keeps its own language, though this browser has chosen another since.
    expect(blue.locator("#prompt")).to_contain_text("You are attacked at C1")
    give("blue", "done")
    red.locator('[data-piece="guard"]').hover()
    is_translated("#battle", "Round 1")
    table.set_standing("blue", "fire", "always")
    press("fire-battle")
    while (decision := table.saved.game.decision(table.saved.game.waiting_for[0])).kind != "build":
        give(decision.player, str(random_order(table.saved.game, decision.player, Random(0))))
    is_translated("#done", "End building")
    press("done")
    give("blue", "done")
    is_translated("#replay")
    red.click("#replay")
    is_translated("#leave")

    expect(blue.locator("#log")).to_contain_text("Battle at C1")
    blue.select_option("#language .language", pseudo.CODE)
    expect(blue.locator("#log p").first).to_have_text(re.compile("^[^a-z]+$"))
    assert pseudo.latin_words(blue.inner_text("#log"), {"red", "blue", "s"}) == set()


def test_each_seat_of_a_shared_screen_keeps_its_language(visit, lay):
    table = lay(FIRST)
    page = visit(link_for(table, "red", "blue"))
    page.click("#begin")
    page.click("#sit")
    page.click("#done")
    page.click("#hand-over")
    page.select_option("#curtain .language", "zh-TW")
    expect(page.locator("#sit")).not_to_contain_text("Show")
    page.click("#sit")
    expect(page.locator("#log")).to_contain_text("回合")
    for _ in ("move", "build"):
        with ordering(page):
            page.click("#done")
    page.click("#hand-over")
    expect(page.locator("#sit")).to_have_text("Show red's blocks")


@pytest.mark.parametrize(
    ("wanted", "known", "found"),
    [
        *((code, "en zh-TW", "zh-TW") for code in ("zh", "zh-Hant", "zh-HK", "zh-tw", "fr zh-CN")),
        ("zh-HK", "en zh-CN zh-TW", "zh-TW"),
        ("zh", "en zh-CN zh-TW", "zh-CN"),
        ("pt-PT", "en pt-BR pt", "pt"),
        ("fr en-GB zh", "en zh-TW", "en"),
        ("* - .", "en zh-TW", "en"),
    ],
)
def test_the_nearest_language_is_found(wanted, known, found):
    assert nearest(wanted.split(), known.split()) == found


def test_a_choice_outranks_the_servers_language_and_that_the_browsers(serve, lobby):
    def code(client, lang, accepted):
        headers = {"Accept-Language": accepted}
        return client.get("/words", params={"lang": lang}, headers=headers).json()["code"]

    plain, chinese = serve(lobby), serve(lobby, Server(lobby, "127.0.0.1", lang="zh-TW"))
    assert code(plain, "", "fr-CA, zh-HK;q=0.9, en;q=0.8") == code(chinese, "", "en") == "zh-TW"
    assert code(plain, "", "") == code(chinese, "en", "zh") == code(plain, "gone", "en") == "en"


def test_a_language_of_the_games_own_is_offered_and_each_is_answered_apart(lay, client, tmp_path):
    ford = 'msgctxt "name"\nmsgid "The ford"\nmsgstr "Le gué"\n'
    (tmp_path / "ford.fr.po").write_text(ford, "utf-8")
    link = link_for(lay(FIRST), "red")

    def offered(folder):
        return dict(client.get(f"{folder}words").json()["languages"])

    assert offered(link).keys() - offered("/").keys() == {"fr"}
    assert client.get(f"{link}about?lang=fr").json()["name"] == "Le gué"
    hints = {}
    for lang in ("en", "zh-TW", "fr"):
        token = client.get(f"{link}state?lang={lang}").json()["token"]
        hints[lang] = client.post(f"{link}hint?lang={lang}", json={"token": token}).json()["text"]
    assert hints["en"] == hints["fr"] != hints["zh-TW"]


def test_a_seats_name_keeps_its_case_where_a_language_puts_it_first(lay):
    table = lay(FIRST)
    table.saved.apply("red", "move guard A2")
    table.saved.apply("red", "done")
    begun = {}
    for code in ("en", "zh-TW"):
        with speaking(language_called(code)):
            (begun[code],) = (
                one["parts"][0]["text"] for one in table.log("blue") if "route" in one
            )
    assert begun["en"] == "One of red's blocks" and begun["zh-TW"].startswith("red")


def test_editing_a_translation_makes_no_click_stale(lay, client, languages):
    words, link = languages / "wkrules.fr.po", link_for(lay(FIRST), "red")
    entry = 'msgctxt "prompt.move"\nmsgid "{}"\nmsgstr "{}"\n'
    prompt = english()["prompt.move"]
    words.write_text(entry.format(prompt, f"Un {prompt}"), "utf-8")
    token = client.get(f"{link}state?lang=fr").json()["token"]
    words.write_text(entry.format(prompt, f"Encore un {prompt}"), "utf-8")
    click = {"order": "move guard A2", "token": token}
    reply = client.post(f"{link}order?lang=fr", json=click)
    assert reply.status_code == 200 and "Encore un" in reply.text
    assert client.post(f"{link}undo?lang=fr", json=click).status_code == 409
