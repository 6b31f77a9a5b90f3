"""`wkrules list` and `wkrules show`."""

import json
from functools import cache
from textwrap import dedent

import pytest
from click.testing import CliRunner
from rich.cells import cell_len

from wkrules import shipped
from wkrules.cli import main
from wkrules.content.kinds import SECTIONS
from wkrules.render import library
from wkrules.render.cards import drawn, entry_card, pack_card

BASE = """\
    pack: {id: base, version: "2.1", text: The first.}
    units:
      wyrm:
        text: Breathes {heat} kinds of fire.
        figures: {heat: 3}
        steps: 4
        combat: B3
        move: 2
        cost: 4
        traits: [werebeast]
        spells: [zap]
        published: [cost, combat]
        effects: |
          move += 1
          dice += 1
      imp: {steps: 1, combat: C1, move: 1, cost: 1}
    spells:
      zap: {text: A small bolt., level: 1, phase: combat, effect: "strike(2, 2)"}
    armies:
      brood: {blocks: {wyrm: 2}}
"""
TOP = """\
    pack: {id: top, requires: [base.yaml]}
    units:
      whelp: {extends: wyrm, steps: 2}
    patch:
      units:
        wyrm:
          cost: 5
          traits: {add: flyer}
          effects: {remove: move += 1}
    remove: {units: imp}
"""
NASTY = r'"[bold]x[/red] \e[31m\u202e"'
ESCAPED = r"[bold]x[/red] \x1b[31m\u202e"

whole_library = cache(library.open_library)


@pytest.fixture
def wkrules(tmp_path, monkeypatch):
    """Runs in a folder of small packs. Only `core` is shipped, which keeps these tests quick."""
    content = tmp_path / "shipped"
    (content / "core").mkdir(parents=True)
    for file in (shipped.CONTENT / "core").iterdir():
        (content / "core" / file.name).write_bytes(file.read_bytes())
    monkeypatch.setattr(shipped, "CONTENT", content)
    monkeypatch.chdir(tmp_path)

    def run(*args, code=0, **files):
        for name, text in {"base": BASE, "top": TOP, **files}.items():
            (tmp_path / f"{name}.yaml").write_text(dedent(text), encoding="utf-8")
        return invoke(*args, code=code)

    return run


def invoke(*args, code=0):
    result = CliRunner().invoke(main, args, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return json.loads(result.output) if "--json" in args else result.output


def rows(output):
    return [" ".join(line.split()) for line in output.splitlines()]


def test_units_are_listed_with_their_final_figures(wkrules):
    assert rows(wkrules("list", "units", "--pack", "top.yaml")) == [
        "pack id combat steps move cost traits",
        "base wyrm B3 4 2 5 werebeast, flyer",
        "top whelp B3 2 2 5 werebeast, flyer",
    ]
    (spell,) = wkrules("list", "Spell", "--pack", "top.yaml", "--json")
    assert (spell["id"], spell["level"], spell["known_by"]) == ("zap", 1, ["wyrm", "whelp"])
    assert wkrules("list", "--pack", "base.yaml", "--json")["units"] == 2
    assert wkrules("list", "units") == "There are none.\n"


def test_each_value_has_the_line_that_set_it(wkrules):
    (card,) = wkrules("show", "whelp", "--pack", "top.yaml", "--json")
    keys = ("key", "value", "file", "line", "inherited_from", "patched_by")
    found = [tuple(value[key] for key in keys) for value in card["values"]]
    assert card["extends"] == ["base.wyrm"]
    assert found[1:] == [
        ("figures.heat", 3, "base.yaml", 5, "base.wyrm", None),
        ("steps", 2, "top.yaml", 3, None, None),
        ("combat", "B3", "base.yaml", 7, "base.wyrm", None),
        ("move", 2, "base.yaml", 8, "base.wyrm", None),
        ("cost", 5, "top.yaml", 7, "base.wyrm", "top"),
        ("traits", ["werebeast"], "base.yaml", 10, "base.wyrm", None),
        ("traits", ["flyer"], "top.yaml", 8, "base.wyrm", "top"),
        ("spells", ["zap"], "base.yaml", 11, "base.wyrm", None),
        ("effects", "dice += 1", "base.yaml", 15, "base.wyrm", None),
    ]


def test_a_card_says_what_a_unit_does(wkrules):
    shown = rows(wkrules("show", "Base.Wyrm", "--pack", "top.yaml"))
    assert shown[:4] == ["Wyrm unit base.wyrm", "base.yaml:3", "", "Breathes 3 kinds of fire."]
    assert "cost 5 top.yaml:7, patched by top" in shown
    assert "zap (1, combat) A small bolt." in shown
    assert any(row.startswith("chaos Any army may field it") for row in shown)  # By `includes`.
    assert "In: brood." in shown


def test_a_patched_or_inherited_figure_is_not_called_published(wkrules):
    assert "Published: combat, cost. Other" in wkrules("show", "wyrm", "--pack", "base.yaml")
    assert "Published: combat. Other" in wkrules("show", "wyrm", "--pack", "top.yaml")
    assert "All figures are the pack's own" in wkrules("show", "whelp", "--pack", "top.yaml")


def test_a_word_shows_everything_that_it_names(wkrules):
    other = "pack: {id: wyrm}\nunits: {wyrm: {steps: 1, combat: A1, move: 1, cost: 1}}"
    packs = ("--pack", "base.yaml", "--pack", "other.yaml", "--json")
    found = [(card["kind"], card["id"]) for card in wkrules("show", "wyrm", *packs, other=other)]
    assert found == [("unit", "base.wyrm"), ("unit", "wyrm.wyrm"), ("pack", "wyrm")]
    assert len(wkrules("show", "wyrm.wyrm", *packs)) == 1


def test_a_pack_and_what_it_removed(wkrules):
    shown = rows(wkrules("show", "top", "--pack", "top.yaml"))
    assert shown[-3:] == ["units whelp", "patches base.wyrm", "removes base.imp"]
    assert "Removed at top.yaml:10" in wkrules("show", "imp", "--pack", "top.yaml")


def test_a_scenario_has_the_last_word(wkrules):
    game = """\
        format: 1
        packs: [top.yaml]
        rules: {turns: 3}
        content: {patch: {units: {wyrm: {cost: 9}}}}
        map: {grid: .}
        players: {red: {}}
    """
    scenario = ("--scenario", "game.yaml")
    shown = rows(wkrules("show", "wyrm", *scenario, game=game))
    assert "cost 9 game.yaml:4, patched by scenario" in shown
    assert "value 3 game.yaml:3" in rows(wkrules("show", "turns", *scenario))
    assert [unit["cost"] for unit in wkrules("list", "units", *scenario, "--json")] == [9, 9]


def test_house_rules_are_loaded_only_when_asked_for(wkrules):
    (shipped.CONTENT / "house-rules").mkdir()
    (shipped.CONTENT / "house-rules" / "long.yaml").write_text(
        "pack: {id: long}\npatch: {options: {turns: {default: 20}}}"
    )

    def turns(*args):
        return {row["id"]: row["value"] for row in wkrules("list", "options", *args)}["turns"]

    assert (turns("--json"), turns("--pack", "long", "--json")) == (10, 20)
    packs = wkrules("list", "packs", "--json")
    assert [(pack["id"], pack["loaded"]) for pack in packs] == [("core", True), ("long", False)]
    assert "patches core.turns" in rows(wkrules("show", "long"))


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (("show", "wrym", "--pack", "base.yaml"), "did you mean `wyrm`?"),
        (("show", "base.zpa", "--pack", "base.yaml"), "did you mean `base.zap`?"),
        (("show", ""), "`wkrules list` shows what there is"),
        (("show", "duel"), "that is a scenario"),
        (("show", "wyrm", "--pack", "bsae.yaml"), "did you mean `base.yaml`?"),
        (("show", "wyrm", "--scenario", "base.yaml"), "this is a pack, not a scenario"),
        (("list", "untis"), "did you mean `units`?"),
        (("list", "units", "--pack", "bad.yaml"), "bad.yaml:2:9: error: the unit `ox` needs"),
    ],
)
def test_mistakes(wkrules, args, words):
    assert words in wkrules(*args, code=2, bad="pack: {id: bad}\nunits: {ox: {steps: 1}}")


def test_authors_text_stays_text(wkrules):
    about = f"name: {NASTY}, text: {NASTY}"
    nasty = f"""\
        pack: {{id: it, {about}}}
        traits:
          it: {{{about}, actions: {{nap: {{{about}, phase: move, effect: "heal(self, 1)"}}}}}}
        spells:
          it: {{{about}, level: 1, phase: move, effect: "heal(self, 1)"}}
        units:
          it: {{{about}, steps: 1, combat: A1, move: 1, cost: 1, traits: it, spells: it}}
        tiles:
          it: {{{about}, grid: ".\\n.", cities: {{A1: {{name: {NASTY}}}}}}}
    """
    for args in (("show", "it"), *(("list", k) for k in ("spells", "traits", "tiles", "packs"))):
        output = wkrules(*args, "--pack", "nasty.yaml", nasty=nasty)
        assert ESCAPED in output
        assert not {"\x1b", "\u202e"} & set(output)
    assert "\x1b" not in wkrules("show", "\x1b[31m", code=2)


def test_a_tile_shows_its_map():
    output = invoke("show", "weald")
    assert "| Withy |" in output
    assert "# Bridge" in output
    assert any(row.startswith("hexsides.D1-ne road line") for row in rows(output))


@pytest.mark.parametrize("section", [*SECTIONS, "packs"])
def test_all_shipped_content_is_listed_within_the_width(section, monkeypatch):
    monkeypatch.setattr(library, "open_library", whole_library)
    listed, output = invoke("list", section, "--json"), invoke("list", section)
    assert {row["id"] for row in listed} <= set(output.replace("(", " ").split())
    assert max(map(cell_len, output.splitlines())) <= 100


def test_everything_shipped_has_a_card():
    found = whole_library((), None)
    cards = [entry_card(found, entry) for entry in found.catalogue.entries]
    assert len(cards) > 100
    for card in (*cards, *(pack_card(found, pack) for pack in found.catalogue.packs)):
        assert json.loads(json.dumps(card)) == card
        assert max(line.cell_len for line in drawn(card, 100)[2:]) <= 100, card["id"]


def test_games_come_before_the_examples(tmp_path, monkeypatch):
    game = "format: 1\nmap: {grid: .}\nplayers: {red: {}, wild: {seat: neutral}}\n"
    script = "script: [{turn: 1}]"
    files = {"a/one": game + script, "a/two": game + script, "a/pack": "pack: {id: a}"}
    for name, text in (files | {"z/war": f"{game}name: The war"}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.yaml").write_text(text)
    monkeypatch.setattr(shipped, "SCENARIOS", tmp_path)
    shown = rows(invoke("list", "scenarios"))
    assert (shown[1], shown[-1]) == ("war The war red", "a/ 2")
    listed = invoke("list", "scenarios", "--all", "--json")
    assert [(row["id"], row["playable"]) for row in listed] == [
        ("war", True),
        ("one", False),
        ("two", False),
    ]


def test_the_words_of_the_language_are_listed_and_shown():
    def printed(*arguments):
        return CliRunner().invoke(main, arguments, catch_exceptions=False).stdout

    events = {row["id"]: row for row in json.loads(printed("list", "events", "--json"))}
    assert "striker" in events["elimination"]["gives"]
    assert "block.firepower" in printed("list", "properties")
    assert "teleport(block: set of block, hex)" in printed("show", "Teleport")
