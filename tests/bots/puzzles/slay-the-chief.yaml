# Three blocks must attack the chief together.
format: 1
name: slay-the-chief
content:
  units:
    pike: {steps: 4, combat: B2, move: 2, cost: 2}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
rules: {turns: 7}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {blocks: {a: {unit: pike, at: C2}, b: {unit: pike, at: A1}, c: {unit: pike, at: A3}}}
  blue: {blocks: {chief: {unit: keep, at: E1, steps: 3}, fort: {unit: keep, at: G2}}}
objectives:
  slain: {text: Slay the chief., for: red, win: chief.eliminated}
