"""Saved games, the custom form and playing again."""

import os
import re
import threading
from contextlib import closing

import pytest
from playwright.sync_api import expect

from wkrules import load_scenario
from wkrules.analysis import match
from wkrules.scenario.saves import SavedGame, SaveError
from wkrules.web.lobby import Lobby
from wkrules.web.offers import Offers
from wkrules.web.shelf import Shelf
from wkrules.web.table import Refused

expect.set_options(timeout=30_000)


def form(*teams, **more):
    names = ["red", "blue", "green", "orange"][: len(teams)]
    players = [
        {"name": name, "team": team, "army": "dwarves"}
        for name, team in zip(names, teams, strict=True)
    ]
    tiles = [{"tile": "weald", "home": name, "turned": False} for name in names]
    rest = {"sets": [], "house_rules": [], "budget": 9, "turns": 3}
    return {"custom": {"players": players, "tiles": tiles, **rest, **more}}


def link_of(table, seat):
    return next(f"/play/{link}/" for link, seats in table.links.items() if seats == [seat])


def test_a_save_deleted_by_hand_leaves_the_list_and_blocks_no_new_game(visit, lay, lobby, tmp_path):
    first, lobby.offers = lay(), Offers(Shelf(tmp_path))
    assert len(lobby.saves()) == 1
    first.saved.path.unlink()
    page = visit(f"/host/{lobby.key}/")
    page.get_by_label("Who plays blue").select_option("person")
    assert not page.locator("#saves").count()
    page.click("#start")
    expect(page.get_by_label("Link")).to_have_count(3)
    first.resign("red")  # Its players may go on, which saves it again.
    stages = {row["file"]: (row["turn"], row["is_over"]) for row in lobby.saves()}
    assert stages == {"the-ford-1.json": (1, True), "the-ford-2.json": (1, False)}


def test_a_campaign_is_not_finished_until_its_last_chapter_is(visit, lay, lobby, tmp_path):
    lay()
    chapters = "{one: {scenario: ford.yaml, next: two}, two: {scenario: ford.yaml}}"
    (tmp_path / "saga.yaml").write_text(f"format: 1\nchapters: {chapters}\n", "utf-8")
    table = lobby.start(load_scenario(tmp_path / "saga.yaml")._loaded, {})
    table.resign("red")
    lobby.close()
    with closing(Lobby(lobby.folder)) as later:  # It reads the note, and must not keep it.
        later.next_chapter(later.resume(table.saved.path))
        later.resume(table.saved.path).resign("red")
    lobby.offers = Offers(Shelf(tmp_path))  # The page opens on a small map, which is quicker.
    page, name = visit(f"/host/{lobby.key}/"), table.saved.path.stem
    expect(page.locator(f'[data-game="{name}.json"]')).to_contain_text("Finished")
    page.dispatch_event(f'[data-game="{name}-chapter-1.json"]', "click")
    expect(page.locator("#chosen")).to_contain_text("Between chapters 1 and 2")
    expect(page.locator("#start")).to_have_text("Resume the game")


def test_a_deleted_game_loses_its_links_and_only_saves_can_be_deleted(lay, lobby, client, tmp_path):
    table, outside = lay(), tmp_path / "other.json"
    outside.write_text("{}")
    (lobby.folder / "link.json").symlink_to(outside)
    for key, file, status in [
        ("guess", "the-ford-1.json", 404),
        (lobby.key, "../ford.yaml", 404),
        (lobby.key, str(outside), 422),
    ]:
        assert client.post(f"/host/{key}/delete", json={"save": file}).status_code == status
    assert outside.exists() and table.saved.path.exists()
    lobby.delete("the-ford-1.json")
    assert [path.name for path in lobby.folder.iterdir()] == ["link.json"]
    with pytest.raises(Refused, match="no game has that link"):
        lobby.seat(next(iter(table.links)))


def test_a_save_from_another_folder_is_not_taken_for_its_namesake(lay, lobby, tmp_path):
    here = lay().saved.path
    elsewhere = tmp_path / here.name
    elsewhere.write_bytes(here.read_bytes())
    table = lobby.resume(elsewhere)
    lobby.rename(str(elsewhere), "Theirs")
    files = {row["name"]: row["file"] for row in lobby.saves()}
    assert lobby.request({"save": files["Theirs"]}) is table
    with pytest.raises(Refused, match="not in the folder"):
        lobby.delete(files["Theirs"])
    assert here.exists()


def test_a_game_may_start_while_the_saves_are_being_listed(lay, lobby, monkeypatch):
    loaded, lexists = lay().saved.loaded, os.path.lexists
    starting = threading.Thread(target=lobby.start, args=(loaded, {}))

    def let_it_start(path):
        if starting.ident is None:
            starting.start()
            starting.join(0.3)
        return lexists(path)

    monkeypatch.setattr(os.path, "lexists", let_it_start)
    assert len(lobby.saves()) == 1
    starting.join()
    assert len(lobby.saves()) == 2


def test_a_game_that_is_played_elsewhere_is_neither_renamed_nor_deleted(lay, lobby):
    path = lobby.folder / "copy.json"
    data = lay().saved.path.read_bytes()
    path.write_bytes(data)
    with SavedGame.open(path):
        for change in (lobby.delete, lambda file: lobby.rename(file, "Mine")):
            with pytest.raises(SaveError, match="open in another process"):
                change("copy.json")
    assert path.read_bytes() == data
    lobby.rename("copy.json", "Mine")
    assert {row["name"] for row in lobby.saves()} == {"Mine", "The ford"}


def test_the_form_sets_options_and_drops_those_that_no_longer_fit(lobby):
    options = {"opener": "green", "capital": "Z99", "gone": 3}
    asked = form("", "", "", house_rules=["uprising", "spoils"], options=options, target=27)
    config = lobby.offers.load(asked).config
    assert (config.rules.options["opener"], config.rules.options["capital"]) == ("green", None)
    assert config.victory_points == 27
    offer = lobby.choices()["custom"]
    for row in (*offer["sets"], *offer["house_rules"]):
        assert len(row["text"]) > 30 and "{" not in row["text"], row


def test_the_form_warns_of_a_win_on_turn_one_explains_its_rules_and_draws_green_green(visit, lobby):
    page = visit(f"/host/{lobby.key}/")
    page.click('[data-game="own"]')
    for _ in range(2):
        page.get_by_role("button", name="Add a player").click()
    for team in page.get_by_label("Team").all()[:3]:
        team.fill("big")
    page.get_by_text("House rules").click()
    expect(page.locator(".explained label:not(:has(.text))")).to_have_count(0)
    for name in ("Uprising", "Spoils"):
        page.get_by_role("checkbox", name=name).check()
    expect(page.locator("#head-start")).to_contain_text("starts with 30 points")
    page.get_by_label("Who has the initiative on turn 1").select_option("orange")
    [capital] = page.get_by_label("The city that pays").select_option(index=1)
    page.get_by_role("button", name="Make the target 35").click()
    expect(page.locator("#head-start")).to_be_empty()
    expect(page.get_by_label("Army").nth(2)).not_to_have_value("elves")  # They are green anyway.
    page.click("#start")
    page.wait_for_url("**/play/*/")
    badge = page.locator('#scores [title="big"] .badge', has_text="G")
    expect(badge).to_have_css("background-color", "rgb(46, 139, 69)")
    config = lobby.seat(page.url.split("/")[-2])[0].saved.loaded.config
    assert (config.victory_points, config.rules.options["opener"]) == (35, "orange")
    assert config.rules.options["capital"] in config.board.cities.keys() & {capital}


def test_a_double_click_on_the_form_counts_once(visit, lobby):
    page = visit(f"/host/{lobby.key}/")
    page.click('[data-game="own"]')
    for _ in range(2):
        page.get_by_role("button", name="Add a player").click()
    page.get_by_role("button", name="Remove").first.dblclick()
    assert page.get_by_label("Team").count() == 3


def test_on_a_phone_a_game_is_named_deleted_and_started(visit, lay, lobby):
    lay()
    page = visit(f"/host/{lobby.key}/", touch=True, size=(390, 844))
    page.tap("#saves button")
    page.get_by_label("Name").fill("<b>Friday")
    page.get_by_role("button", name="Rename").tap()
    expect(page.locator("#saves")).to_contain_text("<b>FridayTurn 1 · red, blue")
    expect(page.locator("#saves")).to_contain_text(re.compile(r"blue · .*20\d\d"))
    page.once("dialog", lambda dialog: dialog.accept())
    page.tap("#delete")
    expect(page.locator("#saves")).to_have_count(0)
    assert lobby.saves() == []
    for game in ("duel", "own"):
        page.tap(f'[data-game="{game}"]')
        expect(page.locator("#start")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_seat_that_is_out_is_told_so_and_the_bots_do_not_play_for_ever(visit, lay, monkeypatch):
    monkeypatch.setattr(match, "MAX_ORDERS_A_TURN", 0)
    third = "  blue:\n", "  green: {blocks: {odd: {unit: levy, at: A2}}}\n  blue:\n"
    table = lay(third, seats={"blue": "random", "green": "random"})
    table.resign("red")
    page = visit(link_of(table, "red"))
    expect(page.locator("#prompt")).to_contain_text("You are out of the game")
    expect(page.locator("#prompt")).to_contain_text("has stopped")
    expect(page.locator("#what-next")).to_contain_text("ask the host")


def test_the_host_can_play_again_and_a_guest_is_told_whom_to_ask(visit, lay, lobby, client):
    table = lay(seats={"blue": "random"})
    table.resign("red")
    seat = str(client.base_url.join(link_of(table, "red")))
    page = visit("/")
    expect(page.locator("main")).to_contain_text("ask the host")
    page.goto(seat)
    expect(page.locator("#what-next")).to_contain_text("ask the host")
    assert lobby.key not in page.content() + page.evaluate("JSON.stringify(localStorage)")
    assert client.get("/is-host?key=guess").json() is False

    page.goto(str(client.base_url.join(f"/host/{lobby.key}/")))
    page.wait_for_selector("#start")
    page.goto(str(client.base_url.join("/")))
    page.wait_for_url(f"**/host/{lobby.key}/")
    page.goto(seat)
    page.locator("#again").dispatch_event("click")
    page.wait_for_url(lambda url: "/play/" in url and url != seat)
    saved = lobby.seat(page.url.split("/")[-2])[0].saved
    assert (saved.seats, saved.game.outcome) == (table.saved.seats, None)
