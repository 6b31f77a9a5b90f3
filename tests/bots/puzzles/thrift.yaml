# Red wins by spending nothing.
format: 1
name: thrift
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
rules: {turns: 6}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {blocks: {a: {unit: levy, at: C2}}, pool: {levy: 4}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
objectives:
  hoard: {text: Have five gold at home., for: red, win: C2.gold >= 5}
