format: 1
content:
  units:
    levy: {steps: 4, combat: C2, move: 2, cost: 1}
special_rules:
  r: {text: t, actions: {provoke: {phase: combat, choose: {foe: enemies}, effect: "strike(foe.dice, foe.firepower, target=friends)"}}}
map:
  grid: |
    . . . .
     . . . .
    . . . .
  cities: {A1: {value: 1, home: red}, D1: {value: 1, home: blue}}
players: {red: {blocks: {a: {unit: levy, at: A1}}}, blue: {blocks: {x: {unit: levy, at: B1}}}}
unscripted: pass
script: [{turn: 1, first: red, move: [move a B1], combat: [{at: B1, round 1: [provoke a x roll 1 6 6 6]}]}]
