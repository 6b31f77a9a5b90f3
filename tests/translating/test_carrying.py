"""Translations go with saves and bundles, and change no game."""

import json
import lzma
import shutil
from pathlib import Path

import pytest
from compatibility.make_saves import FOLDER
from translating.marsh import edit, fen, po, reading

from wkrules.documents import Problems
from wkrules.scenario.document import locate
from wkrules.scenario.loading import load
from wkrules.scenario.saves import SavedGame

NEWT = ("units.newt.name", "Scout")


def played(loaded, name):
    with SavedGame.new(loaded, Path(name), seed=3, seats={}) as saved:
        for _ in range(12):
            seat = saved.game.waiting_for[0]
            saved.apply(seat, saved.game.default_order(seat))
    return json.loads(Path(name).read_bytes())


def names_in(loaded):
    with reading(loaded) as told:
        return told.name, told.config.rules.units["newt"].name


def test_a_save_carries_translations_and_newer_ones_beside_it_win(wkrules):
    po("fen.ru.po", [("name", "The Fen", "Топь")])
    po("marsh/marsh.ru.po", [(*NEWT, "Тритон")])
    Path("marsh/marsh.de.po").write_bytes(b"\xff not text")
    save = Path("far/game.json")
    played(fen(), save)
    shutil.rmtree("marsh")
    Path("fen.ru.po").unlink()
    assert names_in(SavedGame.read(save).loaded) == ("Топь", "Тритон")
    wkrules("translate far/game.json --lang ru")
    assert "Топь" in Path("far/fen.ru.po").read_text("utf-8")
    po("far/marsh.ru.po", [(*NEWT, "Лазутчик")])
    assert names_in(SavedGame.read(save).loaded) == ("Топь", "Лазутчик")
    po("far/marsh.ru.po", [("a", "{block} is stuck", "увяз")])
    assert "marsh.ru.po:6:1: error" in wkrules("check far", 2)


def test_a_scenario_and_a_pack_of_one_name_share_a_file_beside_their_save(wkrules):
    Path("fen.yaml").rename("marsh.yaml")
    played(load(Path("marsh.yaml"), Problems()), "far/game.json")
    wkrules("translate far/game.json --lang ru")
    edit("far/marsh.ru.po", '"The Fen"\nmsgstr ""', '"The Fen"\nmsgstr "Топь"')
    edit("far/marsh.ru.po", '"Scout"\nmsgstr ""', '"Scout"\nmsgstr "Тритон"')
    assert "Kept far/marsh.ru.po: 14 of 16" in wkrules("translate far/game.json --lang ru")
    assert names_in(SavedGame.read(Path("far/game.json")).loaded) == ("Топь", "Тритон")
    assert "warning" not in wkrules("check far")


@pytest.mark.parametrize("command", ["play", "replay"])
def test_a_damaged_save_is_told_of_in_the_language(wkrules, languages, command):
    po(languages / "wkrules.ru.po", [("save.missing", "there is no file {file}", "нет {file}")])
    assert "нет lost.json" in wkrules(f"{command} lost.json --lang ru", 2)
    assert "no file lost.json" in wkrules(f"{command} lost.json --lang de", 2)


def test_a_save_is_the_same_in_any_language_and_its_game_with_no_translation():
    plain = played(fen(), "plain.json")
    po("marsh/marsh.ru.po", [(*NEWT, "Тритон"), ("a", "ribbit", "ква")])
    english = played(fen(), "english.json")
    with reading(fen()):
        assert played(fen(), "russian.json") == english
    assert english["rules"].pop("translations").keys() == {"marsh"}
    assert english | {"checksum": ""} == plain | {"checksum": ""}


def test_json_and_recordings_are_the_same_in_any_language(wkrules):
    import pseudo

    from wkrules.translating.languages import own_folder

    pseudo.install(own_folder(), fen())
    line = "run fen.yaml --bot random --seed 1 --json --record {0}.yaml --lang {0}"
    reports = [wkrules(line.format(code)) for code in ("en", pseudo.CODE)]
    assert reports[0].replace("en.yaml", "") == reports[1].replace("fqps.yaml", "f")
    assert Path("en.yaml").read_bytes() == Path(f"{pseudo.CODE}.yaml").read_bytes()


def test_a_released_save_is_read_with_todays_translations(languages):
    kept = json.loads(lzma.decompress((FOLDER / "format-1.json.xz").read_bytes()))[0]
    Path("old.json").write_text(kept["save"], "utf-8")
    loaded = SavedGame.read(Path("old.json")).loaded
    po(languages / "core.ru.po", [("terrain.forest.name", "Forest", "Лес")])
    po(languages / "duel.ru.po", [("name", loaded.name, "Игра")])
    with reading(loaded) as told:
        assert (told.name, told.config.rules.terrain["forest"].name) == ("Игра", "Лес")


def test_a_bundle_carries_translations(wkrules):
    po("fen.ru.po", [("name", "The Fen", "Топь")])
    po("marsh/marsh.ru.po", [(*NEWT, "Тритон")])
    wkrules("bundle fen.yaml -o all.zip")
    shutil.rmtree("marsh")
    Path("fen.ru.po").unlink()
    assert names_in(load(locate("all.zip"), Problems())) == ("Топь", "Тритон")
    assert "2 translations: no errors" in wkrules("check all.zip")
    assert "unzip it" in wkrules("translate all.zip --lang de", 2)
