# Red is behind on cities, and makes it up with points for each turn on the meadow.
format: 1
name: grazing
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
rules: {turns: 5}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
  regions: {meadow: A1..A3}
players:
  red: {blocks: {a: {unit: levy, at: C2}, b: {unit: levy, at: C2}}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
variables: {wool: {per: player}}
special_rules:
  grazing:
    text: Each block on the meadow earns wool as the turn ends. Three wool score a point.
    effects: |
      on turn_end { for b in blocks where b.hex in meadow { b.owner.wool += 1 } }
      score += player.wool / 3
