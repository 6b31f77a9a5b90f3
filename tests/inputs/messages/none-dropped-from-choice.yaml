format: 1
content:
  units:
    levy: {steps: 4, combat: C2, move: 2, cost: 1}
special_rules:
  r: {text: t, effects: 'on move_start if player == red choose town from [none] + player.cities { if town != none { withdraw(a) } }'}
map:
  grid: |
    . . . .
     . . . .
    . . . .
  cities: {A1: {value: 1, home: red}, D1: {value: 1, home: blue}}
players: {red: {blocks: {a: {unit: levy, at: A1}}}, blue: {blocks: {x: {unit: levy, at: D1}}}}
script: [{turn: 1, first: red, move: [choose none], expect: {a: {at: A1}}}]
