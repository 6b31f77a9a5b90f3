"""`wkrules translate`, and what `wkrules check` says of translations."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from translating.marsh import edit, fen, po, reading

from wkrules.documents.limits import MAX_FILE_BYTES

FEN = Path("fen.ru.po")
NAME = ("name", "The Fen", "Топь")


def text_of(path):
    return Path(path).read_text("utf-8")


def findings(wkrules, line, code=0):
    problems = json.loads(wkrules(f"check --json {line}", code))["problems"]
    return [one for one in problems if ".po" in f"{one['file']} {one['message']}"]


def test_a_scenario_is_written_with_its_authors_packs_and_again_changes_nothing(wkrules):
    said = wkrules("translate fen.yaml --lang ru")
    assert "Wrote fen.ru.po: 4 of 4 left." in said
    assert "wkrules translate wkrules core --lang ru" in said
    written = {path: text_of(path) for path in Path().rglob("*.po")}
    assert set(map(str, written)) == {"fen.ru.po", "base.ru.po", str(Path("marsh/marsh.ru.po"))}
    assert '#: fen.yaml:7\nmsgctxt "map.cities.A1"\nmsgid "Reedham"\nmsgstr ""' in written[FEN]
    assert "nplurals=3" in written[FEN] and "#. {x:die|dice}" in text_of("base.ru.po")
    assert not any(word in text for text in written.values() for word in ("@", "YEAR", "-format"))
    assert "Wrote" not in wkrules("translate fen.yaml --lang ru")
    assert {path: text_of(path) for path in written} == written


def test_no_work_is_lost_as_the_english_changes(wkrules):
    story = 'A "long" story. ' * 12 + "\nThe end."
    edit("fen.yaml", "packs:", f"text: {json.dumps(story)}\npacks:")
    po(FEN, [NAME, ("text", story, "Сказ"), ("players.blue.blocks", "eye", "око")])
    edit(FEN, 'msgctxt "name"', '# Not Болото.\nmsgctxt "name"')
    edit(FEN, '"Plural-Forms', '"X-Poedit-Basepath: .\\nPlural-Forms')
    edit("fen.yaml", "The end.", "No end.")
    edit("fen.yaml", "blocks: {eye: {unit: scout, at: D1}}", "team: dry")
    wkrules("translate fen.yaml --lang ru")
    once = text_of(FEN)
    assert "# Not Болото.\n" in once and '#~ msgstr "око"' in once
    assert '"X-Poedit-Basepath: .\\n"\n' in once
    assert "#, fuzzy\n#| msgid" in once and "The end." in once and "Сказ" in once
    wkrules("translate fen.yaml --lang ru")
    assert text_of(FEN) == once
    if shutil.which("msgfmt"):
        subprocess.run(["msgfmt", "-o", "out.mo", FEN], check=True)
    edit("fen.yaml", "team: dry", "blocks: {eye: {unit: scout, at: D1}}")
    wkrules("translate fen.yaml --lang ru")
    assert '\nmsgid "eye"\nmsgstr "око"' in text_of(FEN)


def test_a_chapter_with_no_name_is_translated_by_its_id(wkrules):
    edit("fen.yaml", "name: The Fen\n", "")
    Path("saga.yaml").write_text("format: 1\nchapters: {dawn: {scenario: fen.yaml}}")
    wkrules("translate saga.yaml --lang ru")
    edit("saga.ru.po", '"dawn"\nmsgstr ""', '"dawn"\nmsgstr "Заря"')
    assert "saga 1: Заря" in wkrules("run saga.yaml --lang ru")


def test_a_file_that_cannot_be_read_stops_all_writing(wkrules):
    Path("base.ru.po").write_text('msgid "Base"\nmsgstr “Основа”\n', "utf-8")
    said = wkrules("translate fen.yaml --lang ru", 2)
    assert "nothing was written" in said and "base.ru.po:2:1" in said
    assert "Основа" in text_of("base.ru.po") and not FEN.exists()


def test_a_renamed_folder_keeps_its_file_however_that_spells_the_language(wkrules):
    po("marsh/bog.pt_br.po", [("pack.name", "Marsh", "Brejo")])
    assert "bog.pt_br.po: 11 of 12 left" in wkrules("translate marsh --lang pt-BR")


def test_a_scenario_and_a_sheet_of_one_name_share_a_file(wkrules):
    Path("fen.csv").write_text("army,name,steps,combat,move,cost\norcs,Bog Imp,2,C1,2,1\n")
    edit("fen.yaml", "[./marsh]", "[./marsh, ./fen.csv]")
    wkrules("translate fen.yaml --lang ru")
    edit(FEN, '"Bog Imp"\nmsgstr ""', '"Bog Imp"\nmsgstr "Бес"')
    edit(FEN, '"The Fen"\nmsgstr ""', '"The Fen"\nmsgstr "Топь"')
    wkrules("translate fen.csv --lang ru")
    assert "#: fen.csv:2" in text_of(FEN) and '#: fen.yaml:7\nmsgctxt "map' in text_of(FEN)
    assert findings(wkrules, "fen.yaml") == []
    with reading(fen()) as told:
        assert (told.name, told.config.rules.units["bog_imp"].name) == ("Топь", "Бес")


def test_the_program_and_shipped_packs_go_to_the_users_own_folder(wkrules, languages, monkeypatch):
    Path("shipped/core").mkdir(parents=True)
    Path("shipped/core/pack.yaml").write_text(
        "format: 1\npack: {id: core, name: Core, text: Rules}"
    )
    po("shipped/core/core.ru.po", [("pack.name", "Core", "Ядро")])
    monkeypatch.setattr("wkrules.shipped.CONTENT", Path("shipped").resolve())
    assert "core.ru.po: 1 of 2 left" in wkrules("translate core wkrules --lang ru")
    assert "Ядро" in text_of(languages / "core.ru.po")
    assert "Rules" not in text_of("shipped/core/core.ru.po")
    program = text_of(languages / "wkrules.ru.po")
    assert 'msgstr[2] ""' in program
    assert program.split('msgctxt "language.name"')[0].splitlines()[-1].startswith("#. ")


@pytest.mark.parametrize("code", ["../x", "english", "en", "en_GB", "de/x", "ｄｅ"])
def test_a_bad_code_is_refused(wkrules, code):
    assert wkrules(f"translate fen.yaml --lang {code}", 2).startswith("error: ")
    assert not list(Path().rglob("*.po"))


SAY = ("a", "{block} is stuck")
TEXT = ("a", "Cries {cry}, with {dice:die|dice}.")


@pytest.mark.parametrize(
    ("name", "entry", "words"),
    [
        ("marsh/marsh", (*SAY, "{blok}"), "the English has no `{blok}`"),
        ("marsh/marsh", (*SAY, "увяз"), "leaves out `{block}`"),
        ("marsh/marsh", (*SAY, "{block"), "has no partner"),
        ("marsh/marsh", (*SAY, "｛block｝"), "full-width"),
        ("base", (*TEXT, "{cry} {dice:a｜b}"), "full-width"),
        ("base", (*TEXT, "{cry:+} {dice}"), "`+` is no way to write"),
        ("base", (*TEXT, "{cry} {dice:кость|кости}"), "lacks a plural form"),
        ("fen", ("name", "The Fen", " "), "only spaces"),
        ("fen", ("name", "The Fen", "\x7f[2J"), "control character"),
    ],
)
def test_a_wrong_value_is_an_error_at_its_line_and_is_read_in_english(wkrules, name, entry, words):
    po(f"{name}.ru.po", [entry])
    (found,) = findings(wkrules, "fen.yaml", 2)
    assert (found["line"], found["severity"]) == (6, "error") and words in found["message"]
    with reading(fen()) as told:
        rules = told.config.rules
        assert (told.name, rules.traits["croak"].text) == ("The Fen", "Cries ribbit, with 2 dice.")
        assert rules.phrases.sentence("eye is stuck", str) is None


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('"Топь"', '"Топь', 6, "not a line"),
        ('"Топь"', '""\nmsgstr "Топь"', 7, "out of place"),
        ('"Топь"', '"Топь"\nmsgctxt "name"\nmsgid "The Fen"\nmsgstr "Болото"', 8, "twice"),
        ('\nmsgstr "Топь"', "", 5, "no `msgstr`"),
        ("nplurals=3", "nplurals=2", 2, "Plural-Forms"),
        ("nplurals=3", "nplurals=9999999999", 2, "Plural-Forms"),
        ("n%10==1", "exit()", 2, "Plural-Forms"),
        ("nplurals=3", "nplurals=INTEGER", 1, "header"),
    ],
)
def test_a_broken_file_is_an_error_at_its_line(wkrules, old, new, line, words):
    po(FEN, [NAME])
    edit(FEN, old, new)
    (found,) = findings(wkrules, "fen.ru.po", 2)
    assert found["line"] == line and words in found["message"]
    with reading(fen()) as told:
        assert told.name == "The Fen"


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.strip().encode("utf-16"),
        lambda text: text.replace('str "Топь', 'str\t""\n  "То"\n"пь').encode(),
        lambda text: text.replace(
            '"Plural', '"Content-Type: x/y; charset=CHARSET\\nPlural'
        ).encode(),
        lambda text: f'{text}\n#, fuzzy\n#~| msgid "a"\n#~ msgid "b"\n#~ msgstr "в"\n'.encode(),
    ],
)
def test_a_file_is_read_however_it_was_saved(wkrules, saved):
    po(FEN, [NAME])
    FEN.write_bytes(saved(text_of(FEN)))
    assert findings(wkrules, "fen.yaml") == []
    with reading(fen()) as told:
        assert told.name == "Топь"


def test_changed_english_is_a_warning_with_both_places(wkrules):
    po(FEN, [NAME, ("gone", "Gone", "Нет")])
    edit("fen.yaml", "The Fen", "The Bog")
    changed, gone = findings(wkrules, "fen.yaml")
    assert "English has changed" in changed["message"] and "no longer there" in gone["message"]
    assert (changed["line"], changed["notes"][0]["file"]) == (6, "fen.yaml")
    wkrules("translate fen.yaml --lang ru")
    (fuzzy,) = findings(wkrules, "fen.yaml")
    assert "English has changed, and this is marked fuzzy" in fuzzy["message"]


def test_the_programs_file_is_checked(wkrules, languages):
    po("wkrules.ru.po", [("figure.yes", "aye", "да"), ("figure.no", "no", "{x}")])
    wrong, changed = findings(wkrules, "wkrules.ru.po", 2)
    assert (wrong["line"], changed["line"]) == (10, 6) and "`yes`" in changed["hint"]
    assert str(languages) in findings(wkrules, "fen.yaml")[0]["hint"]


def test_a_message_must_close_its_bold_and_suit_its_values(wkrules):
    bold = ("heading.turn", "*Turn {turn}*", "*Ход {turn}")
    copy = ("name.copy", "{city} {number:roman}", "{city:roman} {number}")
    po("wkrules.ru.po", [bold, copy])
    told = " ".join(one["message"] for one in findings(wkrules, "wkrules.ru.po", 2))
    assert "`*` here has no partner" in told and "`{city}` cannot be written" in told


def test_a_file_that_no_game_would_read_is_told_of(wkrules):
    Path("marsh/locale").mkdir()
    names = ["ru.po", "fen.russian.po", "fen.ru.po.txt", "fne.ru.po", "fen.en.po"]
    for name in [*names, "marsh/locale/marsh.ru.po"]:
        po(name, [])
    Path("fen.de.po").symlink_to("ru.po")
    Path("fen.fr.po").write_bytes(b"\n" * (MAX_FILE_BYTES + 1))
    told = [one["message"] for one in findings(wkrules, "fen.yaml marsh")]
    assert all(one.startswith("passed over") for one in told)
    assert len(told) == 8, told
    assert "NAME.LANGUAGE.po" in wkrules("check ru.po", 2)
