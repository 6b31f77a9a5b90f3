"""Past each limit the command refuses at a place; and a pack can do nothing but play."""

import re
from importlib import import_module

import pytest
import yaml
from inputs.command import CLEAN, wkrules, written

from wkrules import shipped

ROOT = shipped.CONTENT.parent
STRIKE = "strike(dice=4, firepower=2)"
ENTRY = re.compile(r"^\|[^|]+\| ([\d,]+)[^|]*\| `([\w.]+)\.(MAX_\w+)` \|$", re.MULTILINE)


def rule(effects, more=""):
    return {
        "unscripted:": f"{more}special_rules:\n  it:\n    effects: |\n      {effects}\nunscripted:"
    }


def grid(columns, rows):
    return {"    c ~ ~ c\n": "    c ~ ~ c\n" + f"    {'.' * columns}\n" * rows}


def chain(count):
    links = "".join(f"    u{n}: {{extends: u{n + 1}}}\n" for n in range(count))
    return {"    levy:": f"{links}    u{count}: {{extends: levy}}\n    levy:"}


def aliases(seed):
    levels = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
    return {"map:": f"a0: &a0 {seed}\n{levels}map:"}


FOREVER = "for a in numbers(1, 1000) { for b in numbers(1, 1000) { %s } }"
PICKS = ", ".join(f"{name}: map" for name in "abcdefg")
CROWD = "".join(f"      levy_{n}: {{unit: levy, waiting: true}}\n" for n in range(2001))
PAST = {
    "file size": ({"map:": "# " + "x" * 2**21 + "\nmap:"}, "2 MB"),
    "nesting": ({"map:": f"text: {'[' * 100_000}\nmap:"}, "50 levels"),
    "aliases": (aliases("x"), "100,000 values"),
    "aliased text": (aliases("x" * 100_000), "4,194,304 characters"),
    "values": ({"map:": f"text: [{'1,' * 900_000}]\nmap:"}, "100,000 values"),
    "digits": ({"map:": f"seed: {'9' * 5000}\nmap:"}, "100 digits"),
    "hexes": (grid(700, 2000), "10,000"),
    "columns": (grid(703, 1), "702"),
    "blocks": ({"      grunt: {unit": CROWD + "      grunt: {unit"}, "2,000 blocks"),
    "extends": (chain(150), "100 deep"),
    "effect length": ({STRIKE: "heal(self, 1);" * 2000}, "20,000 characters"),
    "effect nesting": ({STRIKE: f"heal(self, {'-' * 5000}1)"}, "60 levels"),
    "written dice": ({STRIKE: "heal(self, 1001d6)"}, "1,000"),
    "rolled dice": (rule("on turn_start { let x = roll(turn * 1000000) }"), "1,000"),
    "number": (rule("on turn_start { let x = turn * 1000000 * 1000000 }"), "1,000,000,000"),
    "steps": (rule("on turn_start { %s }" % (FOREVER % "let c = a")), "200,000 steps"),
    "trigger loop": (
        rule(
            "on arrive { teleport(block, if hex == A1 then A2 else A1) }\n"
            "      on turn_start { teleport(mage, A2) }"
        ),
        "200,000 steps",
    ),
    "spawn loop": (rule("on arrive { conjure(levy, A1, red) }"), "limit"),
    "artifact loop": (
        rule("on turn_start { %s }" % (FOREVER % "create_artifact(gem, A1)"))
        | {"  spells:\n": "  artifacts: {gem: {kind: weapon, steps: 1, combat: A1}}\n  spells:\n"},
        "limit",
    ),
    "grants": (
        rule("on turn_start { %s }" % (FOREVER % "grant { move += 1 } to mage for good")),
        "100 grants",
    ),
    "map loop": (
        grid(100, 99)
        | rule(
            "on turn_start { %s }"
            % (FOREVER % "set_terrain(D2, if b % 2 == 0 then forest else clear)")
        ),
        "200,000 steps",
    ),
    "whole map loop": (
        grid(100, 99)
        | rule(
            "on turn_start { %s }"
            % (FOREVER % "set_terrain(map, if b % 2 == 0 then forest else clear)")
        ),
        "200,000 steps",
    ),
    "choices of a spell": (
        {"phase: combat": f"phase: combat\n      choose: {{{PICKS}}}"}
        | {"  red:\n": "  red:\n    seat: automatic\n", "script:": "script: [{turn: 1}]\ntext: |"}
        | {
            "  - turn: 1": "  turn 1",
            "mage: {unit: sorcerer, at: A1": "mage: {unit: sorcerer, at: B1",
        }
        | rule("prefer cast by 1; prefer move by 1 if hex == C1"),
        "1,000,000 steps",
    ),
    "choices of a trigger": (
        rule(
            "on move choose "
            + ", ".join(f"{n} from map" for n in "abcdefg")
            + " { heal(mage, 1) }; "
            'forbid choose as no "No answer will do."'
        ),
        "200,000 steps",
    ),
}


@pytest.mark.parametrize(("changes", "words"), PAST.values(), ids=PAST)
@pytest.mark.thorough
def test_past_a_limit(tmp_path, changes, words):
    result = wkrules("run", "-q", written(tmp_path, changes=changes))
    assert result.exit_code in (1, 2)
    assert re.search(r"case\.yaml:\d+:\d+: error: ", result.stderr)
    assert words in result.stderr and "limit" in result.stderr, result.stderr


def test_a_block_fires_no_more_than_the_limit_of_dice(tmp_path):
    result = wkrules("run", written(tmp_path, changes=rule("dice += 1000000")))
    assert "this order rolls 1000 dice" in result.stderr


def test_the_page_states_every_limit_of_the_code():
    page = (ROOT / "docs" / "limits.md").read_text("utf-8")
    stated = {(module, name): int(n.replace(",", "")) for n, module, name in ENTRY.findall(page)}
    real = {}
    for package in ("documents", "board", "sheets", "effects", "content", "engine", "scenario"):
        for path in (ROOT / "wkrules" / package).rglob("*.py"):
            for name in re.findall(r"^MAX_\w+(?= =)", path.read_text("utf-8"), re.MULTILINE):
                module = ".".join(path.relative_to(ROOT / "wkrules").with_suffix("").parts)
                real[module, name] = getattr(import_module(f"wkrules.{module}"), name)
    assert stated == real


@pytest.mark.parametrize(
    "attempt",
    [
        "!!python/object/apply:os.mkdir [made]",
        "!include secret.txt",
        "heal(self, __import__('os').mkdir('made'))",
        "say(open('secret.txt'))",
        "say(self.__class__)",
        "heal(self, self.unit.__dict__)",
        "heal(self, self._replace)",
        'say("{self.__init__.__globals__}")',
        'say("{self!r}")',
        'say("{self.steps:>999999999}")',
    ],
)
def test_a_file_cannot_run_python(tmp_path, monkeypatch, attempt):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "secret.txt").write_text("swordfish")
    result = wkrules("run", written(tmp_path, changes={STRIKE: attempt}))
    assert result.exit_code == 2 and "case.yaml:13:" in result.stderr
    assert "swordfish" not in result.output and not (tmp_path / "made").exists()


def test_format_strings_stay_text(tmp_path):
    text = "{0.__class__} %s %(x)s ${HOME}"
    result = wkrules("run", written(tmp_path, changes={"Skirmish at the ford": f"'{text}'"}))
    assert result.exit_code == 0 and text in result.stdout


@pytest.mark.parametrize("key", ["packs: [secret.txt]", "extends: secret.txt"])
def test_another_kind_of_file_is_not_read_into_the_game(tmp_path, key):
    (tmp_path / "secret.txt").write_text("password: swordfish\n")
    result = wkrules("run", written(tmp_path, changes={"map:": f"{key}\nmap:"}))
    assert result.exit_code == 2 and "swordfish" not in result.output


HARM = "\x1b[2J\x9b31m\x07\u202e[red]x[/b]"


def texts(value):
    """The holder and key of each text in a document."""
    for key in value if isinstance(value, dict) else range(len(value)):
        if isinstance(value[key], str):
            yield value, key
        elif isinstance(value[key], (dict, list)):
            yield from texts(value[key])


def assert_harmless(folder, data):
    path = written(folder, yaml.safe_dump(data, sort_keys=False))
    # Without `color`, click would strip the very codes that this looks for.
    results = [wkrules(command, path, color=True) for command in ("run", "check", "test")]
    assert not any(re.search("[\x1b\x9b\x07\u202e]", result.output) for result in results)
    return results[0]


def test_escape_codes_and_markup_in_story_text(tmp_path):
    data = yaml.safe_load(CLEAN)
    for holder, key in texts(data):
        if key == "name":
            holder[key] += HARM
    data["text"] = data["content"]["spells"]["spark"]["text"] = HARM
    data["special_rules"] = {"it": {"text": HARM, "effects": f'on move {{ say("{HARM}") }}'}}
    data["objectives"] = {"won": {"name": HARM, "text": HARM, "win": "player == red"}}
    result = assert_harmless(tmp_path, data)
    assert result.exit_code == 0 and result.stdout.count("[red]x[/b]") > 5


def test_escape_codes_in_each_other_text(tmp_path):
    data = yaml.safe_load(CLEAN)
    for holder, key in list(texts(data)):
        before, holder[key] = holder[key], holder[key] + HARM
        assert_harmless(tmp_path, data)
        holder[key] = before
    data["players"][HARM] = data[HARM] = {}
    assert assert_harmless(tmp_path, data).exit_code == 2
