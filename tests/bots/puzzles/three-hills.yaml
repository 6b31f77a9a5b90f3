# Red wins by planting flags on the middle hill D1 first, before the rival gets there, and then on A1 and B1: all three hills.
format: 1
name: three-hills
content:
  units:
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
    guard: {steps: 4, combat: A4, move: 2, cost: 3}
    walker: {steps: 1, combat: D1, move: 1, cost: 1}
rules: {turns: 6}
map:
  grid: |
    . . . . . . . .
  cities: {C1: {value: 1, home: red}, H1: {value: 3, home: blue}}
  regions: {hills: [A1, B1, D1]}
players:
  red: {blocks: {a: {unit: guard, at: C1}}}
  blue: {blocks: {rival: {unit: walker, at: E1}, fort: {unit: keep, at: H1}}}
variables: {claim: {per: hex, type: player}}
special_rules:
  dawn: {text: Red always moves first., effects: first_player = red}
  claims:
    text: Cities score nothing, and blue starts with 2 points. The first player to end a move on a hill (A1, B1, D1) scores 1 for it, for good.
    effects: |
      points = 0
      score += 2 if player == blue
      on move if hex in hills and hex.claim == none { hex.claim = player }
      score += count(hills where it.claim == player)
