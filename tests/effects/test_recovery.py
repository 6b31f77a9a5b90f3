"""A syntax error hides no other mistake of its effect, and is blamed for no sound line."""

from pathlib import Path
from textwrap import indent

import pytest

from wkrules import assist

HEAD = """\
format: 1
pack: {id: trial}
variables: {marked: {per: block, start: false}}
"""
WHERE = {
    "effects": "traits:\n  odd:\n    effects: |\n",
    "spell": "spells:\n  odd:\n    level: 1\n    phase: combat\n    effect: |\n",
    "function": "functions:\n  odd:\n    effect: |\n",
}
# Each line that ends in `#!` has one mistake, and no other has any.
BODIES = [
    "heal(self, 1 +) #!\nheal(slef, 1) #!\nheal(self, 1)\nheal(self 1) #!",
    "heal(self, 1\nheal(self, 2) #!\nheal(slef, 1) #!",
    "heal(self, 1)) #!\nheal(self,\n  2)\nheal(slef, 1) #!",
    "heal(self\n  1) #!\nheal(slef, 1) #!",
    'say("oh {self}) #!\nheal(slef, 1) #!',
    "let foe = first(enemies where) #!\nheal(foe, 1)\nfoe.marked = true\nheal(fo, 1) #!",
    "if self.steps = 1 { #!\n  heal(slef, 1) #!\n} else if true {\n  heal(self, 1)\n} else {\n"
    "  heal(self, x) #!\n}",
    "for foe in enemies where { #!\n  foe.marked = true\n  heal(fo, 1) #!\n}",
    "if true {\n  heal(self,) #!\n  heal(slef, 1) #!\n}\nheal(self, 1)",
    "if true\n  heal(self, 1) #!\n}\nheal(slef, 1) #!",
    "grant { firepower += 1 } to self #!\nheal(slef, 1) #!",
    "grant { firepower += } to self for battle #!\nheal(slef, 1) #!",
    "heal(self 1); heal(self, 1) #!\nheal(slef, 1) #!",
]
DECLARATIONS = [
    "on hit if block = self { #!\n  heal(block, 1)\n  heal(slef, 1) #!\n}\nfirepowr += 1 #!",
    "on hit choose foe from enemies where { #!\n  heal(foe, 1)\n  heal(fo, 1) #!\n}",
    "on hit {\n  heal(slef, 1) #!\non fire { #!\n  heal(self, 1)\n}\nfirepowr += 1 #!",
    "when hit { #!\n  heal(self, 1)\n}\nfirepowr += 1 #!",
    "firepower += (1\nfirepower += 1 #!\nfirepowr += 1 #!",
    "firepower += 1 } #!\nfirepowr += 1 #!",
]
CASES = [
    *((where, body) for body in BODIES for where in ("spell", "function")),
    *(("effects", f"on hit {{\n{indent(body, '  ')}\n}}\nfirepower += 1") for body in BODIES),
    *(("effects", lines) for lines in DECLARATIONS),
]


@pytest.mark.parametrize(("where", "effect"), CASES)
def test_each_mistake_is_reported_once(tmp_path, where, effect):
    text = HEAD + WHERE[where] + indent(effect, " " * 6) + "\n"
    found = assist.problems(Path(tmp_path, "trial.yaml"), text)
    marked = [number for number, line in enumerate(text.split("\n"), 1) if line.endswith("#!")]
    assert [one.line for one in found] == marked, [one.message for one in found]
