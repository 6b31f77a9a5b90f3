# Red raises several weak blocks, and not one strong one.
format: 1
name: raise-many
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    knight: {steps: 4, combat: B3, move: 3, cost: 4}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle], effects: hittable = false}
rules: {turns: 4}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {budget: 4, pool: {levy: 4, knight: 1}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
special_rules:
  rule:
    text: A rule.
    effects: |
      income = 0
objectives:
  aim: {text: Do it., for: red, win: 'friendly(A1, player) and friendly(A3, player) and friendly(E1, player)'}
