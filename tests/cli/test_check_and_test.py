import json
from pathlib import Path

from wkrules.scenario import checking

HEADER = "format: 1\npack: {id: mine}\n"
UNITS = "units:\n  imp: {steps: 2, combat: B2, move: 2, cost: 1, traits: [flier]}\n"


def test_shipped_names_are_checked(wkrules):
    result = wkrules("check", "core", "game-whole-campaign")
    assert (result.exit_code, result.stdout) == (0, "Checked 1 pack and 1 scenario: no errors.\n")


def test_every_mistake_is_reported_once(wkrules, write):
    write("mine/pack.yaml", text=HEADER)
    write("mine/more/units.yaml", text=f"format: 1\n{UNITS}")
    write("games/one.yaml", "name: Skirmish", "packs: [core, ../mine]")
    write("games/two.yaml", "unit: bowman", "unit: bowmen")
    write("games/three.yaml", text="map: [unclosed\n")
    result = wkrules("check", ".", "mine/more/units.yaml", "missing.yaml")
    assert result.exit_code == 2
    for words in ("units.yaml:3:", "two.yaml:11:", "three.yaml:", "`missing.yaml`"):
        assert sum(words in line for line in result.stderr.splitlines() if "error" in line) == 1
    assert result.stdout == "Checked 1 pack and 3 scenarios: 4 errors.\n"


def test_a_lone_packs_effects_are_compiled(wkrules, write):
    name = write("mine.yaml", text=HEADER + "traits: {swift: {effects: mvoe += 1}}\n")
    result = wkrules("check", name, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 2
    assert report["checked"] == [{"path": "mine.yaml", "kind": "pack", "ok": False}]
    assert [(p["line"], p["column"]) for p in report["problems"]] == [(3, 27)]


def test_a_pack_folder_need_not_call_its_header_pack_yaml(wkrules, write):
    write("core/main.yaml", text=HEADER)
    write("core/units.yaml", text=f"format: 1\n{UNITS}")
    assert "core/units.yaml:3:" in wkrules("check", "core").stderr


def test_warnings_are_printed_and_pass(wkrules, write, monkeypatch):
    def load(path, problems, files, real=checking.load):
        problems.warn(real(path, problems, files).table.place, "this looks odd")

    monkeypatch.setattr(checking, "load", load)
    write()
    write("ci.yaml", text="jobs: []\n")
    result = wkrules("check", ".")
    assert result.exit_code == 0 and "no errors, 2 warnings" in result.stdout
    assert "case.yaml:1:1: warning: this looks odd" in result.stderr
    assert "passed over ci.yaml" in result.stderr


def test_finding_nothing_is_an_error(wkrules, write):
    assert wkrules("check", ".").exit_code == 2
    write(text=Path(write()).read_text("utf-8").partition("script:")[0])
    result = wkrules("test", ".")
    assert result.exit_code == 2 and "found no scripted scenario" in result.stderr


def test_each_script_gets_a_line_and_the_worst_sets_the_exit_code(wkrules, write):
    write("a.yaml")
    assert wkrules("test", ".").exit_code == 0
    assert wkrules("test", "a.yaml", "missing").exit_code == 2
    write("b.yaml", "{at: B1}", "{at: C1}")
    result = wkrules("test", ".", "a.yaml")
    assert result.exit_code == 1 and "b.yaml:17:" in result.stderr
    assert result.stdout == "ok      a.yaml\nFAILED  b.yaml\n\n1 passed, 1 failed\n"
    write("c.yaml", text="format: 1\nname: [unclosed\nscript: []\n")
    result = wkrules("test", ".")
    assert result.exit_code == 2 and "INVALID c.yaml" in result.stdout
