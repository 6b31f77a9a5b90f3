"""A place has an end as well as a start."""

from pathlib import Path

import pytest

from wkrules.documents import InvalidFile, Problems, UnsavedFiles
from wkrules.scenario.loading import load

GAME = "format: 1\nmap: {grid: . .}\nplayers: {red: {}, blue: {}}\n"
RULE = "special_rules:\n  mine:\n    effects: "


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("sede: 3\n", "sede"),
        ("seed: 'a lot'  # Of luck.\n", "'a lot'"),
        ("seed: [1, 2]  # Either.\n", "[1, 2]"),
        ("seed:\n  a: 1\n  b: {c: 2}\n\n# Later.\nname: x\n", "a: 1\n  b: {c: 2}"),
        ("seed: |\n  many\n  more\n\nname: x\n", "|\n  many\n  more"),
        (RULE + "firepower += bonnus + 1\n", "bonnus"),
        (RULE + "|\n      # 渡口\n      firepower += 1 if (2 +\n        3)\n", "2 +\n        3"),
        (RULE + '"firepower += \\x62onnus + 1"\n', "\\x62onnus"),
        (RULE + "firepower += 1 whenever true\n", "whenever"),
    ],
)
def test_a_problem_spans_what_is_wrong(text, marked):
    path = Path("game.yaml")
    with pytest.raises(InvalidFile) as caught:
        load(path, Problems(), files=UnsavedFiles({path: GAME + text}))
    found = caught.value.problems[0].as_json()
    lines = (GAME + text).split("\n")[found["line"] - 1 : found["end_line"]]
    lines[-1] = lines[-1][: found["end_column"] - 1]
    assert "\n".join(lines)[found["column"] - 1 :] == marked
