# Red rings three bells in their order; only the last shows in the objective.
format: 1
name: bells-in-order
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
rules: {turns: 9}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {blocks: {a: {unit: levy, at: C2}}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
variables:
  rung: {start: 0}
  open: {type: flag}
special_rules:
  bells:
    text: End turns at A3, at D1 and at A1, in that order.
    effects: |
      on turn_end {
        if rung == 2 and friendly(A1, red) { open = true }
        if rung == 1 and friendly(D1, red) { rung = 2 }
        if rung == 0 and friendly(A3, red) { rung = 1 }
      }
objectives:
  opened: {text: Open the vault., for: red, win: open}
