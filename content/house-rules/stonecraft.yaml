format: 1
pack:
  id: stonecraft
  name: Stonecraft
  text: Three spells to add to any caster's `spells`. The figures are this project's own.
  needs: A caster with its spells.

spells:
  undermine:
    text: Roll four dice at firepower 4 against a castle.
    level: 1
    phase: combat
    choose:
      walls: enemies where castle in it.traits
    effect: strike(dice=4, firepower=4, target=walls)
  scree:
    text: In mountains only, roll five dice at firepower 3.
    level: 1
    phase: combat
    when: here.terrain == mountain
    effect: strike(dice=5, firepower=3)
  span:
    text: Lay a bridge over a river on a side of this hex.
    level: 1
    phase: move
    choose:
      bank: here.neighbours where hexside_between(here, it) == river
    effect: set_hexside(here, bank, bridge)
