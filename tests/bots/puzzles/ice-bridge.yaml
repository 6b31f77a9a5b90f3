# The mage bridges the river with a spell, and crosses.
format: 1
name: ice-bridge
content:
  units:
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
    mage: {steps: 4, combat: A1, move: 2, cost: 4, spells: [freeze]}
  spells:
    freeze:
      level: 1
      phase: move
      choose: {bank: here.neighbours}
      effect: set_hexside(here, bank, bridge)
rules: {turns: 6}
map:
  grid: . . . . . . . x .
  hexsides: {C1-D1: river}
  cities: {A1: {value: 1, home: red}, I1: {value: 3, home: blue}}
players:
  red: {blocks: {m: {unit: mage, at: A1}}}
  blue: {blocks: {fort: {unit: keep, at: I1}}}
objectives:
  across: {text: Reach F1., for: red, win: m.hex == F1}
