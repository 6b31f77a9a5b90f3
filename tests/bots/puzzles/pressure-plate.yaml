# One block stands on the plate, so that the other can cross the river.
format: 1
name: pressure-plate
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
rules: {turns: 7}
map:
  grid: . . . . . . . x .
  hexsides: {D1-E1: river}
  cities: {C1: {value: 1, home: red}, I1: {value: 3, home: blue}}
players:
  red: {blocks: {a: {unit: levy, at: C1}, b: {unit: levy, at: C1}}}
  blue: {blocks: {fort: {unit: keep, at: I1}}}
special_rules:
  plate:
    text: The river can be crossed while a block stands at A1.
    effects: crosses = true if hexside == river and any(A1.blocks)
objectives:
  across: {text: Reach F1., for: red, win: 'friendly(F1, player)'}
