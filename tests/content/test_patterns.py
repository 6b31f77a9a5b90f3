"""Figures of every type, card text, and patterns as entries that no game has."""

import json
import random
import re
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from wkrules.cli import main
from wkrules.documents import InvalidFile, Problems
from wkrules.scenario.checking import load_pack
from wkrules.scenario.loading import load_content

PAGE = (Path(__file__).parents[2] / "docs" / "patterns.md").read_text("utf-8")


@pytest.fixture
def write(tmp_path):
    def write(text, requires="patterns"):
        path = tmp_path / "mine.yaml"
        path.write_text(f"{text}\nformat: 1\npack: {{id: mine, requires: [{requires}]}}\n")
        return path

    return write


@pytest.fixture
def rules_of(write):
    return lambda *args: load_content([str(write(*args))], Problems())[1]


@pytest.fixture(scope="module")
def patterns():
    return load_content(["patterns"], Problems())[1].patterns


def tables(patterns):
    lines = []
    for kind in ("spell", "trait"):
        lines += [f"| For a {kind} | What it does | Figures |", "| --- | --- | --- |"]
        for one in (one for one in patterns if one.kind == kind):
            marks = [
                "**" if f.is_needed else "*" if f.name in one.needs_one_of else ""
                for f in one.figures
            ]
            names = ", ".join(f"{m}`{f.name}`{m}" for m, f in zip(marks, one.figures, strict=True))
            lines.append(f"| `{one.id.partition('.')[2]}` | {one.summary} | {names} |")
        lines.append("")
    return "\n".join(lines)


def test_the_docs_list_every_pattern_and_figure(patterns):
    assert tables(patterns) in PAGE, tables(patterns)
    assert all(figure.text for one in patterns for figure in one.figures)


def test_the_docs_quote_the_cards_of_their_example(tmp_path):
    (tmp_path / "a.yaml").write_text(re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1])
    rules = load_content([str(tmp_path / "a.yaml")], Problems())[1]
    for one in (*rules.spells.values(), rules.traits["bog_fighter"]):
        assert f"| `{one.id}` | {one.text} |" in PAGE


def any_value(figure, rng):
    ids = {"trait": ["flyer", "hero"], "terrain": ["swamp", "desert"], "hexside": ["river", "road"]}
    kind = figure.type.item or figure.type
    if kind.name == "number":
        return rng.randint(figure.minimum, min(figure.maximum or 3, figure.minimum + 7))
    values = kind.words or ids.get(kind.name) or {"unit": ["imp"], "flag": [True, False]}[kind.name]
    return rng.sample(values, rng.randint(1, 2)) if figure.type.item else rng.choice(values)


def any_entries(patterns, each, rng):
    sections = {"spells": {}, "traits": {}}
    for one in patterns:
        for n in range(each):
            figures = {
                f.name: any_value(f, rng) for f in one.figures if f.is_needed or rng.random() < 0.5
            }
            if one.needs_one_of and not any(figures.get(name) for name in one.needs_one_of):
                first = next(f for f in one.figures if f.name == one.needs_one_of[0])
                figures[first.name] = 1 if first.type.name == "number" else True
            made = {"extends": one.id, "figures": figures}
            sections[f"{one.kind}s"][f"{one.id.partition('.')[2]}_{n}"] = made
    return sections


def test_any_figures_compile_and_make_clean_sentences(patterns, rules_of):
    sections = any_entries(patterns, 4, random.Random(1))
    sections["units"] = {"imp": {"steps": 2, "combat": "C1", "move": 1, "cost": 1}}
    rules = rules_of(yaml.dump(sections, Dumper=yaml.CSafeDumper))
    faults = (
        r"[{}|_]|  | [.,]|[.,][.,]|\. [a-z]|\b1 (dice|\w+s\b)|[02-9] (die|step|hex)\b|\b0\b|-\W"
    )
    for one in (*rules.spells.values(), *(rules.traits[id_] for id_ in sections["traits"])):
        assert re.fullmatch(r"[A-Z].*\.", one.text), one.text
        assert not re.search(faults, re.sub(r" (firepower|round) 1", "", one.text)), one.text


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("{n:die|dice}, {two:die|dice}, {n:+}, {less:+die|dice}", "1 die, 2 dice, +1, -1 die"),
        (
            "{in}; {in:lower}; {in:and}",
            "Forest or Dark Fen; forest or dark fen; Forest and Dark Fen",
        ),
        ("{lasts}, {long}", "until the end of next turn, for 4 turns"),
        ("A {off? b} {n? c {off? d|e}} {two=2? f|g} {off? , h}.", "A c e f."),
        ("{and: a|{off? b}|c|d}", "a, c and d"),
        ("a | b} {what? c|d} {e f} {", "a | b} {what? c|d} {e f} {"),
    ],
)
def test_text_writes_figures(rules_of, text, card):
    figures = {"n": 1, "two": 2, "less": -1, "off": False}
    figures["in"] = {"type": "set of terrain", "default": ["forest", "fen"]}
    figures["lasts"] = {"type": "duration", "default": "2 turns"}
    figures["long"] = {"type": "duration", "default": "4 turns"}
    fen = {"name": "Dark Fen", "symbol": "F", "counts_as": "swamp"}
    pack = {"traits": {"it": {"text": text, "figures": figures}}, "terrain": {"fen": fen}}
    assert rules_of(yaml.safe_dump(pack), "core").traits["it"].text == card


def zap(pattern, figures):
    return f"spells: {{zap: {{extends: patterns.{pattern}, figures: {{{figures}}}}}}}"


@pytest.mark.parametrize(
    ("text", "at", "said"),
    [
        (zap("volley", "dise: 4"), "dise", "has no figure `dise`.*did you mean `dice`"),
        (zap("volley", "colour: 4"), "colour", "its figures are dice, firepower, aimed"),
        (zap("volley", "dice: many"), "many", "a number.*`many`"),
        (zap("volley", "dice: true"), "true", "a number.*`true`"),
        (zap("volley", "dice: [1]"), "[1]", "a number, not a list"),
        (zap("volley", "firepower: 7"), "7", "from 1 to 6"),
        (zap("volley", "aimed: 2"), "2", "true or false"),
        (zap("volley", "cast_in: [swamp, forrest]"), "forrest", "did you mean `forest`"),
        (zap("volley", "only: forest"), "forest", "expected a trait"),
        (zap("bonus", "dice: 1, lasts: batle"), "batle", "did you mean `battle`"),
        (zap("bonus", "aimed: true"), "zap", "does nothing.*`firepower`, `dice`"),
        (zap("summon", "steps: 1"), "zap", "needs the figure `unit`"),
        (zap("summon", "unit: none"), "none", "a unit, not `none`"),
        (zap("change_terrain", "becomes: none"), "none", "a terrain, not `none`"),
        (zap("voley", ""), "patterns.", "did you mean `patterns.volley`"),
        (zap("aura", ""), "patterns.", "a pattern for a trait, and not a spell"),
        (
            "artifacts: {a: {kind: item, steps: 1, spells: [heal]}}",
            "heal",
            "extends: patterns.heal",
        ),
        ("traits: {a: {figures: {b: forest}}}", "forest", "type: terrain"),
        ("traits: {a: {figures: {b: 1}}, c: {extends: a, figures: {b: no}}}", "no", "a number"),
        ("traits: {a: {figures: {b: 1}, text: 'x {b? y'}}", "{b?", "has no `}`"),
        ("traits: {a: {figures: {b: 1}, text: 'x {b:lower}'}}", "{b:l", "no way to write a number"),
        ("traits: {a: {pattern: Mine., effects: move += oops}}", "oops", "nothing is called"),
        ("traits: {a: {pattern: Mine., needs_one_of: [b]}}", "b]", "not one of its `figures`"),
    ],
)
def test_a_mistake_is_one_error_at_its_place(rules_of, text, at, said):
    with pytest.raises(InvalidFile) as caught:
        rules_of(text)
    (problem,) = caught.value.problems
    assert re.search(said, f"{problem.message} {problem.hint}")
    assert problem.place.source.name.endswith("mine.yaml")
    assert text[problem.place.column - 1 :].startswith(at)


def test_a_pack_that_does_not_require_them_is_told_to(rules_of):
    with pytest.raises(InvalidFile, match="add `patterns` to `requires`"):
        rules_of(zap("volley", ""), "core")


def test_patterns_are_in_no_game_and_take_no_id(rules_of, write):
    text = """
spells:
  heal: {level: 1, phase: move, text: Mine., effect: "heal(self, 1)"}
  more: {extends: heal}
  rout: {extends: rout, figures: {steps: 1}}
units:
  imp: {steps: 2, combat: C1, move: 1, cost: 1, spells: [heal, more, rout]}"""
    rules = rules_of(text)
    assert {id_: spell.text for id_, spell in rules.spells.items()} == {
        "heal": "Mine.",
        "more": "Mine.",
        "rout": "Rout one enemy here that has no more than 1 step.",
    }
    assert rules.traits.keys() == rules_of("", "core").traits.keys()
    load_pack(write(text), problems := Problems())
    assert not problems.warnings


def test_a_patch_changes_a_figure_and_with_it_the_choice_and_the_card(rules_of):
    patch = "\npatch: {spells: {zap: {figures: {aimed: yes, dice: 1}}}}"
    assert not rules_of(zap("volley", "")).spells["zap"].choices
    spell = rules_of(zap("volley", "") + patch).spells["zap"]
    assert [choice.name for choice in spell.choices] == ["foe"]
    assert spell.text == "Roll 1 die at firepower 3 against an enemy that you choose."


def test_lines_that_figures_switch_off_are_left_out(rules_of):
    traits = rules_of(
        "traits: {a: {extends: regenerate, figures: {after: hit}},"
        " b: {extends: aura, figures: {dice: 1}}, c: {extends: immune},"
        " d: {extends: pin, figures: {blocks: 3}}}"
    ).traits
    hooks = [[effect.hook for effect in traits[id_].effects] for id_ in "abcd"]
    assert hooks == [["on fire"], ["dice"], ["spell_proof"], ["pins"]]


def test_a_default_that_the_game_lacks_matters_only_where_it_is_used(rules_of):
    assert "castle" not in rules_of("remove: {traits: [castle]}").traits


def test_a_battle_pattern_in_the_move_phase_is_warned_of(write):
    load_pack(write("spells: {zap: {extends: volley, phase: move}}"), problems := Problems())
    assert [one.hint for one in problems.warnings] == ["give it `phase: combat`"]


def test_show_and_list_tell_what_there_is(patterns, write):
    def said(*words):
        result = CliRunner().invoke(main, words)
        assert result.exit_code == 0, result.output
        return result.output

    listing = said("show", "patterns")
    assert all(one.id in listing for one in patterns)
    assert len(json.loads(said("list", "patterns", "--json"))) == len(patterns)
    heal = said("show", "heal")
    assert "heal(block: set of block" in heal
    assert "my_heal: {extends: patterns.heal}" in heal
    assert re.search(r"steps +1 to 4 +1 +The steps", heal)
    made = said("show", "zap", "--pack", str(write(zap("volley", "dice: 1"))))
    assert "Roll 1 die at firepower 3." in made
    assert "strike(" not in made
