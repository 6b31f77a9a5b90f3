"""`run`, `play` and `replay` in a language with wide letters and no spaces."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from prompt_toolkit.document import Document
from rich.cells import cell_len

from wkrules import load_scenario
from wkrules.cli import main
from wkrules.engine import SHAPES, MalformedOrder
from wkrules.messages import english, speaking
from wkrules.render.lines import hung, line, wrapped
from wkrules.render.presenter import Presenter
from wkrules.scenario.saves import SavedGame
from wkrules.terminal import commands
from wkrules.terminal.keyboard import WordByWord
from wkrules.translating import language_called

GAME = """\
format: 1
name: Ford
rules: {turns: 1}
content:
  units:
    knight: {name: Black Knight, steps: 4, combat: B2, move: 3, cost: 1}
    levy: {name: Levy, steps: 2, combat: C1, move: 3, cost: 1}
  special_rules:
    works:
      actions:
        dig: {name: Dig In, phase: move, choose: {how: "['a_pit', 'wide']"}, effect: "say('Dug.')"}
map:
  grid: . . . . .
  cities: {A1: {name: Oak, value: 3, home: red}, C1: {name: Far Tower, value: 1}}
players:
  red:
    budget: 2
    blocks: {sir_kay: {unit: knight, at: A1}}
    pool: {levy: 2}
  blue: {blocks: {lurker: {unit: levy, at: E1}}}
"""
WORDS = {"Black Knight": "騎士", "Levy": "民兵", "sir kay": "凱爵士", "Far Tower": "遠塔"}
WORDS |= {"Dig In": "挖掘", "a_pit": "深", "Ford": "渡口"}
MESSAGES = {
    "keyword.move": "移動",
    "keyword.done": "完成",
    "keyword.quit": "離開",
    "prompt.move": "請移動木塊",
    "order.not_a_hex": "{word}不是格子",
    "aim.cities": "進軍{hexes:and}。",
    "language.name": "粵語",
}
RAISED = "raise levy A1 1\nraise levy A1 1\n"


@pytest.fixture
def wkrules(write, languages, monkeypatch):
    head = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    entry = 'msgid "{}"\nmsgstr "{}"\n\n'.format
    own = (f'msgctxt "{id_}"\n{entry(english()[id_], to)}' for id_, to in MESSAGES.items())
    (languages / "wkrules.yue.po").write_text(head + "".join(own), "utf-8")
    write("ford.yue.po", text=head + "".join(entry(*pair) for pair in WORDS.items()))
    write("ford.yaml", text=GAME)

    def run(command, typed="", charset="utf-8"):
        result = CliRunner(charset).invoke(main, command.split(), typed, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result

    return run


PLAY = "play ford.yaml --bot blue=greedy --seed 1 --save"


@pytest.mark.parametrize("language", ["yue", "en"])
def test_an_order_may_be_in_any_language_that_the_game_has(wkrules, language):
    meant = {
        "move 騎士 B1": "move sir_kay B1",
        "move black knight 遠塔": "move sir_kay C1",
        "移動　凱爵士，Ｂ１": "move sir_kay B1",
        "ｍｏｖｅ 民兵＃２ Far Tower": "move red-levy-2 C1",
        "move/移動 Levy 2 B1": "move red-levy-2 B1",
        "挖掘 民兵 深": "dig red-levy-1 a_pit",
        "dig in sir kay wide": "dig sir_kay wide",
    }
    typed = RAISED + "done\n" + "".join(f"{order}\nundo\n" for order in meant)
    given = []
    with pytest.MonkeyPatch.context() as patch:
        apply = SavedGame.apply
        patch.setattr(SavedGame, "apply", lambda *a: given.append(a[1:]) or apply(*a))
        wkrules(f"{PLAY} a.json --lang {language}", typed)
    assert [str(order) for player, order in given if player == "red"][3:] == [*meant.values()]


def test_a_save_is_the_same_in_any_language_and_is_read_in_any(wkrules, monkeypatch):
    typed = RAISED + "done\nmove kay nowhere\nmove kay\nmove kay B1\n"
    told = wkrules(f"{PLAY} a.json --lang yue", typed + "離開\ndone\n").output
    assert "move/移動" in told and "nowhere不是格子" in told and "a.json --lang yue" in told
    assert 'write "move/移動 BLOCK' in " ".join(told.split())
    wkrules(f"{PLAY} b.json", typed)
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()
    monkeypatch.setenv("WKRULES_LANG", "yue")
    assert "請移動木塊" in wkrules("play b.json").output
    assert "凱爵士 (騎士)" in wkrules("replay b.json").output
    assert "sir kay" in wkrules("replay a.json --lang en").output


def test_programs_read_english(wkrules):
    command = "run ford.yaml --bot greedy --explain --json"
    said = wkrules(f"{command} --lang yue").output
    assert said == wkrules(command).output and json.loads(said)["aims"]
    game = load_scenario("ford.yaml").start(seed=1)
    with speaking(language_called("yue")):
        game.apply("red", "done")
        assert game.decision(game.waiting_for[0]).prompt == "move your blocks"
        with pytest.raises(MalformedOrder, match="is not a hex"):
            game.apply(game.waiting_for[0], "move lurker nowhere")


def test_tab_completes_a_name_in_another_language(wkrules):
    scenario = load_scenario("ford.yaml")
    game = scenario.start(seed=1)
    presenter = Presenter(game.decision("red"), game._world.rules, loaded=scenario._loaded)
    completer = WordByWord(
        lambda words: commands.completions(presenter, words),
        lambda words: commands.other_completions(presenter, words),
    )
    completed = {"raise ": "levy ", "raise　民": "民兵 ", "完": "完成 ", "show 騎": "騎士 "}
    for typed, found in completed.items():
        assert [one.text for one in completer.get_completions(Document(typed), None)] == [found]


def test_a_terminal_that_cannot_show_the_language_is_told_so(wkrules):
    result = wkrules(f"{PLAY} a.json --lang yue", "help\n", charset="ascii")
    assert result.stdout.startswith("????\n") and "PYTHONUTF8" in result.stderr


@pytest.mark.parametrize("width", range(12, 20))
def test_lines_break_between_wide_letters_and_keep_their_punctuation(width):
    text = "red的騎士從山潭（F8）撤退，「遠塔」失守。Goblin說：好！好！好！"
    for rows in (wrapped(text, width), hung([line(text)], width)):
        plain = [row.plain.strip() for row in rows]
        assert "".join(plain) == text and max(row.cell_len for row in rows) <= width
        assert not any(row[0] in "），」。：！" or row[-1] in "（「" for row in plain)
        assert any("Goblin" in row for row in plain) and cell_len(plain[0]) > width / 2


def test_every_verb_command_and_slot_has_a_word_to_translate():
    usages = " ".join([*SHAPES.values(), *commands.COMMANDS.values()]).lower()
    slots = "".join(c if c.isalpha() else " " for c in usages).split()
    wanted = {f"keyword.{word}" for word in (*SHAPES, *commands.COMMANDS)}
    assert wanted | {f"slot.{slot}" for slot in slots} <= english().keys()
