format: 1
content:
  units:
    levy: {steps: 4, combat: C2, move: 2, cost: 1}
special_rules:
  r: {text: t, effects: 'on turn_start { set_home(A1, blue) }'}
map:
  grid: |
    . . . .
     . . . .
    . . . .
  cities: {A1: {value: 1, home: red}, D1: {value: 1, home: blue}}
players: {red: {blocks: {a: {unit: levy, at: B1}}}, blue: {blocks: {x: {unit: levy, at: D1}}}}
script: [{turn: 1}]
