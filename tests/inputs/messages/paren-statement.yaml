format: 1
content:
  units:
    levy: {steps: 4, combat: C2, move: 2, cost: 1}
variables: {vp: {per: player}}
special_rules:
  r:
    text: t
    effects: |
      on turn_start {
        (if turn == 1 then red else blue).vp += 1
      }
map:
  grid: |
    . . . .
     . . . .
    . . . .
  cities: {A1: {value: 1, home: red}, D1: {value: 1, home: blue}}
players: {red: {blocks: {a: {unit: levy, at: A1}}}, blue: {blocks: {x: {unit: levy, at: D1}}}}
script: [{turn: 1}]
