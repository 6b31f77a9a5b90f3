"""Zips made by hand: each opens as its folder would, or is refused with the cause."""

import io
import json
import stat
import struct
import unicodedata
import zipfile
from pathlib import Path

import pytest

from wkrules import InvalidFile, load_scenario
from wkrules.documents import limits

HEADER = "format: 1\npack: {id: bog}\n"
NEWT = "format: 1\nunits: {newt: {steps: 4, combat: C1, move: 2, cost: 1}}\n"
GAME = """\
format: 1
packs: [PACK]
rules: {turns: 1}
map: {grid: . . ., cities: {A1: {value: 1, home: red}}}
players:
  red: {blocks: {eft: {unit: newt, at: A1}}}
  blue: {blocks: {foe: {unit: newt, at: C1}}}
script: [{turn: 1, move: [move eft B1], expect: {eft: {at: B1}}}]
"""
BOG = {"pack.yaml": HEADER, "unités/é.yaml": NEWT, "tests/t.yaml": GAME.replace("PACK", "..")}
APPLE_DOUBLE = b"\0\5\x16\7\0\2\0\0Mac OS X"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def zipped(files, encoding=None, method=zipfile.ZIP_DEFLATED):
    """With an `encoding`, names are in that, and are not flagged as UTF-8."""

    class Entry(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            if encoding:
                return self.filename.encode(encoding), self.flag_bits
            return super()._encodeFilenameFlags()

    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            entry = name
            if isinstance(name, str):
                entry = Entry()
                entry.filename = name  # Or Windows would turn its backslashes.
            archive.writestr(entry, content, method)
    return data.getvalue()


def save(name, files, **how):
    Path(name).write_bytes(zipped(files, **how))
    return name


def under(top, files):
    return {f"{top}/{name}": text for name, text in files.items()}


def from_a_mac(files):
    files = {unicodedata.normalize("NFD", name): text for name, text in files.items()}
    litter = {"__MACOSX/bog/._pack.yaml", "bog/._pack.yaml", "bog/.DS_Store", ".DS_Store"}
    return zipped({"bog/": "", **files, **dict.fromkeys(sorted(litter), APPLE_DOUBLE)}, "utf-8")


def from_windows(files):
    files = {name.replace("/", "\\"): text.replace("\n", "\r\n") for name, text in files.items()}
    return zipped({"bog\\": "", **files, "bog\\Thumbs.db": b"\xd0\xcf\0"}, "cp437")


@pytest.mark.parametrize(
    "data",
    [
        zipped(BOG),
        zipped(under("bog-main/content/bog", BOG) | {"bog-main/mkdocs.yml": "site_name: Bog"}),
        from_a_mac(under("bog", BOG)),
        from_windows(under("bog", BOG)),
        zipped({"pack.yaml": HEADER, "功.yaml": NEWT, "t.yaml": GAME.replace("PACK", ".")}, "big5"),
    ],
    ids=["no top folder", "a repository", "mac", "windows", "big5"],
)
def test_a_zipped_pack_works_as_its_folder_does(data, wkrules):
    Path("My Bog.ZIP").write_bytes(data)
    assert "Checked 1 pack and 1 scenario: no errors" in wkrules("check", "My Bog.ZIP").stdout
    assert "1 passed" in wkrules("test", "My Bog.ZIP").stdout
    Path("more.yaml").write_text("format: 1\npack: {id: more, requires: [My Bog.ZIP >= 1]}")
    for pack in ("My Bog.ZIP", "more.yaml"):
        Path("game.yaml").write_text(GAME.replace("PACK", pack))
        assert wkrules("run", "-q", "game.yaml").exit_code == 0
    assert {path.name for path in Path().iterdir()} == {"My Bog.ZIP", "more.yaml", "game.yaml"}


def test_a_header_need_not_be_in_pack_yaml():
    save("bog.zip", {"bog/bog.yaml": HEADER, "bog/units/newt.yaml": NEWT})
    Path("game.yaml").write_text(GAME.replace("PACK", "core"))
    assert load_scenario("game.yaml", packs=Path("bog.zip"))


def test_a_path_is_found_in_any_letter_case_and_normal_form():
    files = {**under("Marécage", BOG), "game.yaml": GAME.replace("PACK", "./marécage")}
    Path("game.zip").write_bytes(from_a_mac(files))
    assert load_scenario("game.zip").name == "game"


def test_a_mistake_is_shown_with_the_zip_the_file_and_the_line(wkrules):
    save("bog.zip", under("bog", BOG | {"unités/é.yaml": NEWT.replace("C1", "Z9")}))
    result = wkrules("check", "bog.zip")
    assert result.exit_code == 2
    assert result.stderr.startswith(f"{Path('bog.zip/bog/unités/é.yaml')}:2:")
    assert "combat: Z9" in result.stderr and "1 error" in result.stdout


def test_one_of_several_is_named_as_in_a_folder(wkrules):
    game, other = GAME.replace("PACK", "bog"), HEADER.replace("bog", "fen")
    files = {**under("bog", BOG), "a.yaml": game, "b.yaml": game, "fen.yaml": other}
    save("all.zip", under("top", files))
    asked = wkrules("run", "all.zip")
    assert asked.exit_code == 2 and "all.zip holds 2 scenarios" in asked.stderr
    assert "all.zip/top/a.yaml, all.zip/top/b.yaml" in asked.stderr
    assert "did you mean `all.zip/top/b.yaml`" in wkrules("run", "all.zip/b").stderr
    assert "holds 2 packs" in wkrules("run", "all.zip/top/b.yaml", "--pack", "all.zip").stderr
    assert wkrules("run", "all.zip/top/b.yaml", "--pack", "all.zip/top/fen.yaml").exit_code == 0
    assert "1 pack: no errors" in wkrules("check", "all.zip/top/fen.yaml").stdout


def test_a_zip_of_the_wrong_kind_says_so(wkrules):
    assert "--pack" in wkrules("run", save("bog.zip", {"pack.yaml": HEADER})).stderr
    assert "holds no scenario" in wkrules("run", save("art.zip", {"a.png": "x"})).stderr
    assert "is not a saved game" in wkrules("replay", "art.zip").stderr
    assert "is a zip file" in wkrules("run", save("bog.yaml", BOG)).stderr


@pytest.mark.parametrize("key", ["packs: [{}]", "extends: {}"])
@pytest.mark.parametrize("name", ["../private.yaml", "a/../../private.yaml", "{}/private.yaml"])
def test_a_file_in_a_zip_names_nothing_outside(key, name, tmp_path):
    Path("private.yaml").write_text("format: [hunter2")
    line = key.format(json.dumps(name.format(tmp_path.as_posix())))
    with pytest.raises(InvalidFile) as raised:
        load_scenario(save("game.zip", {"g.yaml": GAME.replace("packs: [PACK]", line)}))
    (problem,) = raised.value.problems
    assert "leads out of game.zip" in problem.message and problem.place.line == 2


def test_a_zip_in_a_zip_is_not_opened():
    save("game.zip", {"g.yaml": GAME.replace("PACK", "bog.zip"), "bog.zip": zipped(BOG)})
    with pytest.raises(InvalidFile, match="zip inside"):
        load_scenario("game.zip")


def link():
    entry = zipfile.ZipInfo("units.yaml")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({entry: "../private.yaml"})


def listed_with(data, offset, form, value):
    """With one field changed in the first entry of its list of files."""
    data = bytearray(data)
    struct.pack_into(form, data, data.index(b"PK\1\2") + offset, value)
    return bytes(data)


def too_long():
    return zipped({"pack.yaml": HEADER + "#" * limits.MAX_FILE_BYTES})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped(BOG | {"../x.txt": ""}), "`../x.txt` leads out"),
        (lambda: zipped(BOG | {"a\\..\\..\\x.yaml": ""}), "leads out"),
        (lambda: zipped(BOG | {"/x.yaml": ""}), "leads out"),
        (lambda: zipped(BOG | {"C:\\x.yaml": ""}), "leads out"),
        (lambda: zipped(BOG | {"./pack.yaml": ""}), "two files called `pack.yaml`"),
        (lambda: zipped({"a/" * 21 + "b": ""}), "limit of 20 folders deep"),
        (link, "`units.yaml` in it is a link"),
        (lambda: listed_with(zipped(BOG), 8, "<H", 1), "encrypted"),
        (lambda: zipped(BOG, method=zipfile.ZIP_BZIP2), "other than Deflate"),
        (lambda: zipped(BOG)[:-40], "cut short"),
        (lambda: listed_with(zipped(BOG), 16, "<I", 7), "`pack.yaml` in it is damaged"),
        (too_long, "larger than the limit of 2 MB"),
        (lambda: listed_with(too_long(), 24, "<I", 26), "not of the size that it declares"),
        (lambda: listed_with(zipped(BOG), 24, "<I", 2**31), "unpacked, it is larger"),
        (lambda: bytes(limits.MAX_ARCHIVE_BYTES + 1), "larger than the limit of 32 MB"),
        (lambda: zipped(dict.fromkeys(map(str, range(2001)), "")), "limit of 2,000 files"),
        (lambda: b"", "it is empty"),
        (lambda: HEADER.encode(), "it is not a zip file"),
        (lambda: b"Rar!\x1a\7", "a RAR archive"),
        (lambda: b"\n<!DOCTYPE html>", "a web page"),
    ],
)
def test_a_bad_zip_is_refused_with_its_cause(make, cause, wkrules):
    Path("bad.zip").write_bytes(make())
    Path("game.yaml").write_text(GAME.replace("PACK", "bad.zip"))
    for arguments in (["check", "bad.zip"], ["play", "bad.zip/g.yaml"], ["run", "game.yaml"]):
        result = wkrules(*arguments)
        assert result.exit_code == 2 and cause in result.stderr and "bad.zip" in result.stderr
        assert result.stderr.count("error:") == 1


def test_damage_to_any_byte_is_harmless_or_refused():
    from wkrules.documents.archives import unzipped

    whole, refused = zipped({"é.yaml": HEADER}), 0
    for at in range(len(whole)):
        for byte in (0, 0x7F, 0xFF):
            try:
                files = unzipped(Path("a.zip"), whole[:at] + bytes([byte]) + whole[at + 1 :]).files
                assert set(files.values()) <= {HEADER.encode()}
            except InvalidFile:
                refused += 1
    assert refused > len(whole)


def test_a_zip_that_changes_is_read_again(wkrules):
    assert wkrules("check", save("bog.zip", {"pack.yaml": HEADER})).exit_code == 0
    assert wkrules("check", save("bog.zip", {"pack.yaml": HEADER + "units: 3"})).exit_code == 2


def test_a_save_needs_the_zip_no_longer(wkrules):
    save("bog.zip", BOG)
    save("game.zip", {"game.yaml": GAME.replace("PACK", "core")})
    assert "game-1.json" in wkrules("play", "game.zip", "--pack", "bog.zip").stdout
    Path("bog.zip").unlink()
    Path("game.zip").unlink()
    assert "Resumed" in wkrules("play", "game-1.json", "--bot", "random").stdout
    assert "Final position" in wkrules("replay", "game-1.json").stdout


def test_a_recording_names_the_zip_and_never_replaces_it(wkrules):
    data = Path(save("bog.zip", BOG)).read_bytes()
    for _ in range(2):
        assert wkrules("run", "bog.zip", "--bot", "random", "--record", "r.yaml").exit_code == 0
    assert "1 passed" in wkrules("test", "r.yaml").stdout
    assert (
        "set up from" in wkrules("run", "bog.zip", "--bot", "random", "--record", "bog.zip").stderr
    )
    assert Path("bog.zip").read_bytes() == data


def test_a_zipped_sheet_is_a_pack_and_its_mistakes_have_their_cells(wkrules):
    sheet = "Army,Name,Combat,Steps,Move,Cost\nElves,Mist Owl,B1,2,4,2\n"
    save("owls.zip", {"owls.csv": sheet, "~$owls.xlsx": "", "._owls.csv": APPLE_DOUBLE})
    assert "Mist Owl" in wkrules("show", "mist_owl", "--pack", "owls.zip").stdout
    assert "mist_owl:" in wkrules("import", "owls.zip").stdout
    mistake = wkrules("check", save("bad.zip", {"owls.csv": sheet.replace("B1", "Z9")})).stderr
    assert str(Path("bad.zip/owls.csv")) in mistake and "C2" in mistake
