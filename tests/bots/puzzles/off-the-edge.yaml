# All three blocks leave by the far edge.
format: 1
name: off-the-edge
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
  red: {blocks: {a: {unit: levy, at: A1}, b: {unit: levy, at: A2}, c: {unit: levy, at: A3}}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
variables: {fled: {start: 0}}
special_rules:
  exit:
    text: A block that reaches G1 leaves the map.
    effects: 'on arrive if hex == G1 and player == red { withdraw(block); fled += 1 }'
objectives:
  away: {text: Get three blocks away., for: red, check: at_once, win: fled >= 3}
