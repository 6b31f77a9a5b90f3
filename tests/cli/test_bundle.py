"""`wkrules bundle`: the zip alone sets up the same game, with the author's text."""

import os
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest

from wkrules import load_scenario, shipped

FILES = {
    "packs/bog/pack.yaml": "# Wet.\r\nformat: 1\r\npack: {id: bog, requires: [../reed.yaml]}\r\n",
    "packs/bog/units/newt.yaml": "format: 1\nunits: {newt: {extends: frog}}  # 蠑螈\n",
    "packs/bog/tests/t.yaml": "format: 1\nextends: ../../../maps/base.yaml\npacks: [..]\n",
    "packs/bog/notes.txt": "private",
    "packs/reed.yaml": """\
format: 1
pack: {id: reed, requires: [core]}
units: {frog: {steps: 4, combat: C1, move: 2, cost: 1}}
""",
    "packs/unused.yaml": "format: 1\npack: {id: unused}\n",
    "maps/base.yaml": """\
format: 1
packs: [../packs/reed.yaml]
rules: {turns: 1}
map: {grid: . . ., cities: {A1: {value: 1, home: red}}}
players:
  red: {blocks: {eft: {unit: frog, at: A1}}}
  blue: {blocks: {foe: {unit: frog, at: C1}}}
""",
    "games/ford.yaml": """\
format: 1
extends: ../maps/base.yaml  # The map.
packs: [../packs/bog]  # Newts.
players: {red: {blocks: {eft: {unit: newt}}}}
""",
    "war.yaml": "format: 1\nchapters:\n"
    "  {a: {scenario: games/ford.yaml, next: [{to: b}]}, b: {scenario: maps/base.yaml}}",
}
FORD = {
    "games/ford.yaml",
    "maps/base.yaml",
    "packs/bog/pack.yaml",
    "packs/bog/units/newt.yaml",
    "packs/reed.yaml",
}


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path("mine", name).parent.mkdir(parents=True, exist_ok=True)
        Path("mine", name).write_bytes(text.encode())
    return tmp_path / "mine"


@pytest.fixture
def bundled(wkrules):
    def make(*paths, output="out.zip"):
        result = wkrules("bundle", *map(str, paths), "-o", output)
        assert result.exit_code == 0, result.stderr
        with zipfile.ZipFile(output) as archive:
            names = set(archive.namelist()) - {"wkrules-bundle.txt"}
            return {name: archive.read(name).decode() for name in names}

    return make


def edit(path, old, new):
    text = path.read_bytes().decode()
    assert old in text
    path.write_bytes(text.replace(old, new).encode())


def test_a_scenario_brings_what_it_needs_byte_for_byte(bundled, wkrules):
    played = wkrules("run", "mine/games/ford.yaml", "--json").stdout
    assert bundled("mine/games/ford.yaml") == {name: FILES[name] for name in FORD}
    shutil.rmtree("mine")
    assert wkrules("run", "out.zip", "--json").stdout == played
    assert "Checked 1 scenario" in wkrules("check", "out.zip").stdout


def test_a_campaign_brings_its_chapters_and_is_played_to_the_end(bundled, wkrules):
    assert bundled("mine/war.yaml").keys() == {*FORD, "war.yaml"}
    shutil.rmtree("mine")
    assert "The campaign goes on" in wkrules("play", "out.zip", "--bot", "random").stdout


def test_a_pack_brings_its_tests_and_stands_for_itself(bundled, wkrules):
    names = bundled("mine/packs/bog").keys()
    assert names == FORD - {"games/ford.yaml"} | {"packs/bog/tests/t.yaml"}
    shown = wkrules("show", "newt", "--pack", "out.zip", "--scenario", "out.zip/maps/base.yaml")
    assert shown.exit_code == 0 and str(Path("out.zip/packs/bog/units/newt.yaml")) in shown.stdout


def test_a_scenario_is_meant_before_a_packs_tests(bundled):
    bundled("mine/packs/bog", "mine/games/ford.yaml")
    assert load_scenario("out.zip").name == "ford"


def test_only_paths_that_could_not_work_are_rewritten(bundled, mine, wkrules):
    reed, ford = mine / "packs/reed.yaml", mine / "games/ford.yaml"
    edit(ford, "../maps/base.yaml", f"'{mine / 'maps/base.yaml'}'")
    edit(ford, "../packs/bog", f"&b '{mine / 'packs/bog'} >= 1', *b")
    edit(reed, "[core]", f"['{shipped.CONTENT / 'core'}']")
    files = bundled(ford)
    assert files["ford.yaml"] == FILES["games/ford.yaml"].replace(
        "../maps/base.yaml", '"./maps/base.yaml"'
    ).replace("../packs/bog", '&b "./packs/bog >= 1", *b')
    assert files["packs/reed.yaml"] == FILES["packs/reed.yaml"].replace("core", '"core"')
    assert files["maps/base.yaml"] == FILES["maps/base.yaml"] and len(files) == 5
    shutil.rmtree(mine)
    shutil.unpack_archive("out.zip", "unpacked")
    assert wkrules("check", "unpacked", "out.zip").exit_code == 0


def test_links_and_other_zips_become_plain_files(bundled, mine):
    Path("fen").mkdir()
    Path("fen/pack.yaml").write_text("format: 1\npack: {id: fen}\n")
    shutil.make_archive("mine/fen", "zip", "fen")
    (mine / "games/link").symlink_to("../packs")
    edit(mine / "games/ford.yaml", "../packs/bog", "link/bog, ../fen.zip")
    files = bundled("mine/games/ford.yaml")
    assert files.keys() == {*FORD, "fen/pack.yaml"}
    assert 'packs: ["../packs/bog", "../fen"]  # Newts.' in files["games/ford.yaml"]


def test_files_of_one_name_are_kept_apart(bundled, wkrules):
    for id_ in ("east", "west"):
        Path(id_).mkdir()
        Path(id_, "set.yaml").write_text(f"format: 1\npack: {{id: {id_}}}\n")
    assert bundled("east/set.yaml", "west/set.yaml").keys() == {"set.yaml", "part-2/set.yaml"}
    assert "Checked 2 packs: no errors" in wkrules("check", "out.zip").stdout


def test_the_same_files_give_the_same_bytes(bundled, mine):
    bundled("mine/war.yaml", "mine/packs/bog", output="a.zip")
    moved = Path(shutil.move(mine, "moved")).resolve()
    os.utime(moved / "war.yaml", (0, 0))
    bundled(moved / "packs/bog", moved / "war.yaml", output="b.zip")
    bundled("a.zip", output="c.zip")
    assert Path("a.zip").read_bytes() == Path("b.zip").read_bytes() == Path("c.zip").read_bytes()


def test_nothing_is_overwritten_unasked(wkrules):
    Path("out.zip").write_text("precious")
    asked = ("bundle", "mine/packs/reed.yaml", "-o", "out.zip")
    assert "--force" in wkrules(*asked).stderr and Path("out.zip").read_text() == "precious"
    assert wkrules(*asked, "--force").exit_code == 0
    assert "made from" in wkrules("bundle", "out.zip", "-o", "out.zip", "--force").stderr
    assert "ends in .zip" in wkrules(*asked[:3], "mine/war.yaml", "--force").stderr


def test_nothing_is_written_if_there_is_a_mistake(mine, wkrules):
    edit(mine / "packs/reed.yaml", "C1", "Z9")
    result = wkrules("bundle", "mine/war.yaml", "-o", "out.zip")
    assert result.exit_code == 2 and "reed.yaml:3:" in result.stderr
    assert not Path("out.zip").exists()


def test_two_bundles_may_bring_the_same_pack(bundled, mine, wkrules):
    for id_ in ("east", "west"):
        header = f"format: 1\npack: {{id: {id_}, requires: [packs/bog]}}\n"
        (mine / f"{id_}.yaml").write_text(header)
        bundled(mine / f"{id_}.yaml", output=f"{id_}.zip")
    Path("both.yaml").write_text("format: 1\npack: {id: both, requires: [east.zip, west.zip]}\n")
    assert sum(name.endswith("reed.yaml") for name in bundled("both.yaml")) == 1
    edit(mine / "packs/reed.yaml", "C1", "A4")
    Path("west.zip").unlink()
    bundled(mine / "west.yaml", output="west.zip")
    assert "two packs have the id `reed`" in wkrules("check", "both.yaml").stderr


SHEET = [
    ["Kind", "Name", "Requires", "Army", "Combat", "Steps", "Move", "Cost"],
    ["pack", "Owls", "packs/reed.yaml"],
    ["", "Mist Owl", "", "Elves", "B1", "2", "4", "2"],
]


def test_a_workbook_is_bundled_as_it_is(mine, wkrules):
    book = openpyxl.Workbook()
    for row in SHEET:
        book.active.append(row)
    book.save(mine / "owls.xlsx")
    assert wkrules("bundle", "mine/owls.xlsx", "-o", "out.zip").exit_code == 0
    with zipfile.ZipFile("out.zip") as archive:
        assert archive.read("owls.xlsx") == (mine / "owls.xlsx").read_bytes()
    shutil.rmtree(mine)
    assert "Mist Owl" in wkrules("show", "mist_owl", "--pack", "out.zip").stdout


def test_a_sheet_with_an_absolute_path_goes_in_as_yaml(bundled, mine, wkrules):
    text = "\n".join(map(",".join, SHEET))
    Path("owls.csv").write_text(text.replace("packs/", f"{mine.as_posix()}/packs/"))
    files = bundled("owls.csv")
    assert files.keys() == {"owls.csv.yaml", "reed.yaml"}
    assert mine.as_posix() not in files["owls.csv.yaml"]
    shutil.rmtree(mine)
    assert "Mist Owl" in wkrules("show", "mist_owl", "--pack", "out.zip").stdout
