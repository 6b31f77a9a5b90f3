"""One small scenario that the tests of the language add their effects and scripts to."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from wkrules.documents import Problems
from wkrules.scenario.loading import load
from wkrules.scenario.runner import play_script

STAGE = r"""
format: 1
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    pike: {steps: 4, combat: B2, move: 2, cost: 2, traits: [woodfolk]}
    seer: {steps: 4, combat: A1, move: 2, cost: 2, traits: [wizard], spells: [spark, mend]}
  spells:
    spark: {level: 1, phase: combat, choose: {foe: enemies}, effect: "deal_hits(1, foe)"}
    mend: {level: 2, phase: move, choose: {friend: friends}, effect: "heal(friend, 1)"}
  artifacts:
    sword: {kind: weapon, steps: 3, combat: A4}
  armies:
    host: {blocks: {levy: 2, pike: 1}}
variables:
  n: {start: 0}
  case: {type: text}
map:
  grid: |
    . . f . .
     . . . m .
    c ~ ~ c .
  cities:
    A1: {name: Oakhall, value: 2, home: red, gold: 5}
    E1: {value: 3, home: blue}
    A3: {value: 1, home: red, port: true}
    D3: {value: 1, home: red, port: true}
  hexsides: {A2-B2: river}
  sites: {A2: henge}
players:
  red:
    blocks:
      ann: {unit: pike, at: A1, steps: 3}
      mage: {unit: seer, at: A1}
      tar: {unit: levy, at: A3, steps: 1}
      tom: {unit: levy, at: A3, steps: 2}
      late: {unit: levy, waiting: true}
    artifacts:
      blade: {artifact: sword, carrier: ann, steps: 2}
    pool: {levy: 1}
  blue:
    blocks:
      gob: {unit: levy, at: B1, steps: 2}
      hag: {unit: seer, at: B1, steps: 3}
unscripted: pass
"""
_STAGE = yaml.safe_load(STAGE)
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
ATTACK = ["move ann B1", "move mage B1"]


def merged(base, more):
    if not (isinstance(base, dict) and isinstance(more, dict)):
        return more
    return base | {key: merged(base.get(key), value) for key, value in more.items()}


def turn(number=1, **parts):
    """A turn that red begins. `r1`, `r2` and `regroup` belong to a battle at B1."""
    keys = [key for key in parts if re.fullmatch(r"r\d|regroup", key)]
    battle = {re.sub(r"r(\d)", r"round \1", key): parts.pop(key) for key in keys}
    if battle:
        parts = {"move": ATTACK, "combat": [{"at": "B1", **battle}], **parts}
    first = {} if "initiative" in parts else {"first": "red"}
    return {"turn": number, **first, **parts}


def load_text(text):
    with TemporaryDirectory() as folder:
        path = Path(folder, "stage.yaml")
        path.write_text(text, encoding="utf-8")
        return load(path, Problems())


def staged(rule="", *script, pike="", **more):
    """The stage with a special rule, and with effects on ann's unit."""
    scenario = merged(_STAGE, {"script": list(script) or [turn()], **more})
    if rule:
        scenario = merged(scenario, {"special_rules": {"rule": {"effects": rule}}})
    if pike:
        scenario = merged(scenario, {"content": {"units": {"pike": {"effects": pike}}}})
    return load_text(
        yaml.dump(scenario, None, _DUMPER, sort_keys=False, width=10**6, allow_unicode=True)
    )


def run(loaded, case=""):
    """Play the script. The variable `case` lets one file serve many tests."""
    game = loaded.new_game()
    world = game._world
    if case:
        world.state.variables["case", None] = case
    play_script(game, loaded.script)
    return world


def play(*arguments, **more):
    return run(staged(*arguments, **more))


def events(world, kind):
    return [record.event.data for record in world.log if record.event.kind == kind]


def story(world):
    return [data["text"] for data in events(world, "story")]
