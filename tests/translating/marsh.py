"""Two small packs and a scenario, and a translator's work on them."""

import json
from contextlib import contextmanager
from pathlib import Path

from wkrules.documents import Problems
from wkrules.messages import speaking
from wkrules.scenario.loading import load
from wkrules.translating import language_called, shown

FILES = {
    "base.yaml": """\
format: 1
pack: {id: base, name: Base, needs: An author's note isn't read}
traits:
  crier:
    pattern: It's for authors, and isn't read
    figures: {cry: {type: text, default: Hello}, dice: 1}
    text: Cries {cry}, with {dice:die|dice}.
    effects: on turn_start { say("{cry}") }
units:
  scout: {steps: 2, combat: C1, move: 2, cost: 1, text: Looks.}
variables:
  weather: {values: [calm]}
""",
    "marsh/pack.yaml": """\
format: 1
pack: {id: marsh, name: Marsh, requires: [../base.yaml]}
traits:
  croak: {extends: crier, figures: {cry: ribbit, dice: 2}}
units:
  newt: {name: Scout, steps: 2, combat: C1, move: 2, cost: 1, traits: [croak]}
special_rules:
  mire:
    effects: |
      # It's "only" a comment.
      forbid move as mire "{block} is stuck" if block.unit == scout
      on turn_start { for c in cities { say("Turn {turn} at {c}: 100%.") } }
      on turn_end choose a_foe from players, spot from map "Who wades on turn {turn}?" by players {}
patch:
  units: {scout: {text: Looks twice.}}
  variables: {weather: {values: {add: [thick_fog]}}}
""",
    "fen.yaml": """\
format: 1
name: The Fen
packs: [./marsh]
rules: {turns: 2}
map:
  grid: . . . .
  cities: {A1: {name: Reedham, value: 2, home: red}}
players:
  red: {blocks: {old_newt: {unit: newt, at: A1}}}
  blue: {blocks: {eye: {unit: scout, at: D1}}}
script:
  - turn: 1
    move: [move old_newt B1]
""",
}
THREE_FORMS = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);"


def po(path, entries, plurals=THREE_FORMS):
    """Each entry is its context, its English and its translation. A plural's are lists."""
    lines = ['msgid ""', f'msgstr "Plural-Forms: {plurals}\\n"']
    for context, english, translated in entries:
        pairs = [("msgctxt", context), ("msgid", english), ("msgstr", translated)]
        if isinstance(english, list):
            pairs[1:] = zip(("msgid", "msgid_plural"), english, strict=True)
            pairs += [(f"msgstr[{at}]", form) for at, form in enumerate(translated)]
        lines += ["", *(f"{key} {json.dumps(text, ensure_ascii=False)}" for key, text in pairs)]
    Path(path).write_text("\n".join(lines) + "\n", "utf-8")


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), "utf-8")


def fen():
    return load(Path("fen.yaml"), Problems())


@contextmanager
def reading(loaded, code="ru"):
    with speaking(language_called(code, loaded.files)):
        yield shown(loaded)
