import re
from pathlib import Path

import pytest


def test_text_shows_the_opening_or_the_end(wkrules, write):
    name = write()
    assert re.search(r"A1 +red +pike", wkrules("map", name).stdout)
    end = wkrules("map", name, "--end").stdout
    assert re.search(r"B1 +red +pike", end) and "after turn 1" in end


@pytest.mark.parametrize("end", [(), ("--end",)])
def test_a_player_is_shown_nothing_of_a_hidden_block(wkrules, write, end):
    def shown(name):
        assert wkrules("map", name, "--as", "RED", "-o", "out.svg", *end).exit_code == 0
        return wkrules("map", name, "--as", "RED", *end).stdout, Path("out.svg").read_text("utf-8")

    other = write("other.yaml", "archer: {unit: bowman,", "spy: {unit: spearman, steps: 1,")
    assert shown(write()) == shown(other)
    assert all("Spearman" in one and "Bowman" not in one for one in shown(write()))


def test_a_pack_and_a_players_colour_reach_the_picture(wkrules, write):
    name = write("case.yaml", "red: {blocks", 'red: {colour: "#123456", blocks')
    patch = 'format: 1\npack: {id: snow}\npatch: {terrain: {clear: {colour: "#fefeff"}}}\n'
    wkrules("map", name, "--pack", write("snow.yaml", text=patch), "-o", "out.svg")
    picture = Path("out.svg").read_text("utf-8")
    assert "#fefeff" in picture and "#123456" in picture


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["case.yaml", "-o", "case.yaml"], 2, "must end in .svg"),
        (["case.yaml", "-o", "missing/out.svg"], 2, "cannot write missing/out.svg"),
        (["case.yaml", "--as", "rde"], 2, "did you mean `red`"),
        (["duel", "--end"], 2, "has no script"),
        (["wrong.yaml", "--end", "-o", "out.svg"], 1, "wrong.yaml:17"),
    ],
)
def test_mistakes_write_nothing(wkrules, write, arguments, code, words):
    write()
    write("wrong.yaml", "pike: {at: B1}", "pike: {at: C1}")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = wkrules("map", *arguments)
    assert result.exit_code == code and words in result.stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
