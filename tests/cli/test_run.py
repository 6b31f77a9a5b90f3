import json
from pathlib import Path

import pytest

from wkrules import __version__

LOOP = 'special_rules: {loop: {effects: "move += block.move"}}\nscript:'


def test_version(wkrules):
    assert wkrules("--version").stdout == f"wkrules {__version__}\n"


def test_quiet_prints_the_result_alone(wkrules, write):
    result = wkrules("run", write(), "--quiet")
    assert result.stdout == "Undecided after turn 1. Score: red 2, blue 0.\n"


def test_the_seed_decides_the_dice(wkrules, write):
    def events(seed):
        return json.loads(wkrules("run", write(), "--json", "--seed", seed).stdout)["events"]

    assert events("1") == events("1") != events("2")


def test_a_mistake_exits_2_with_its_place(wkrules, write):
    result = wkrules("run", write(old="unit: bowman", new="unit: bowmen"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("case.yaml:11:34: error:")
    assert "^" in result.stderr and "`bowman`" in result.stderr
    assert json.loads(wkrules("run", "case.yaml", "--json").stdout)["failure"]["kind"] == "invalid"


def test_an_illegal_order_exits_1_after_the_account_so_far(wkrules, write):
    result = wkrules("run", write(old="move pike B1", new="move pike B1 C1 D1"))
    assert result.exit_code == 1
    assert "Initiative" in result.stdout and "Final position" not in result.stdout
    for words in ("case.yaml:15:", "illegal order", "(move.", "legal here: move pike"):
        assert words in result.stderr


def test_a_failed_expectation_exits_1_and_is_in_the_json(wkrules, write):
    result = wkrules("run", write(old="{at: B1}", new="{at: C1}"), "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == 1 and not report["ok"]
    (problem,) = report["failure"]["problems"]
    assert problem["line"] == 17 and "C1" in problem["message"] and "B1" in problem["message"]
    assert "move" in [event["kind"] for event in report["events"]]
    assert report["state"]["blocks"][0]["hex"] == "B1"


def test_an_effect_that_goes_wrong_exits_2(wkrules, write):
    result = wkrules("run", write(old="script:", new=LOOP))
    assert result.exit_code == 2 and "circular" in result.stderr


@pytest.mark.parametrize("form", [(), ("--json",)])
@pytest.mark.parametrize(
    ("old", "new", "code"),
    [("", "", 0), ("move pike B1", "move pike B1 C1 D1", 1), ("{at: B1}", "{steps: 1}", 1)],
)
def test_a_player_is_shown_nothing_hidden(wkrules, write, form, old, new, code):
    result = wkrules("run", write(old=old, new=new), "--as", "BLUE", "--seed", "987654", *form)
    assert result.exit_code == code
    for secret in ("pike", "spearman", "987654", "seed"):
        assert secret not in (result.stdout + result.stderr).lower()


def test_no_script_shows_the_briefing_and_the_map(wkrules, write):
    text = Path(write()).read_text("utf-8").partition("script:")[0]
    result = wkrules("run", write(text=text))
    assert result.exit_code == 0
    for words in ("Skirmish", "How it ends", "Opening position", "/ D1  \\", "has no script"):
        assert words in result.stdout


def test_packs_are_added_and_traced(wkrules, write):
    for name in ("mud", "rain"):
        rule = f"special_rules: {{{name}: {{effects: move += 1}}}}"
        write(f"{name}.yaml", text=f"format: 1\npack: {{id: {name}}}\n{rule}\n")
    result = wkrules("run", write(), "--pack", "mud.yaml", "--pack", "rain.yaml", "--trace")
    assert "from 2 to 3 (mud.yaml:3:" in result.stdout
    assert "from 3 to 4 (rain.yaml:3:" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["case.yaml", "--as", "bleu"], "`blue`"),
        (["case.yaml", "--as", "red", "--trace"], "cannot be used with --as"),
        (["case.yaml", "--quiet", "--json"], "cannot be used with --json"),
        (["case.yaml", "--seed", "many"], "not a valid integer"),
        (["case.yaml", "--pack", "nowhere.yaml"], "there is no pack"),
        (["game-whole-campain"], "`game-whole-campaign`"),
        (["games"], "is a folder"),
    ],
)
def test_bad_usage_exits_2(wkrules, write, arguments, words):
    write()
    write("games/one.yaml")
    result = wkrules("run", *arguments)
    assert result.exit_code == 2 and words in result.stderr
