format: 1
name: A traitor breaks the truce
packs: [../rules/drill.yaml, truce]
map:
  grid: . . . .
  cities: {A1: {value: 1, home: red}, D1: {value: 1, home: blue}}
players:
  red: {blocks: {lancer: {unit: rider, at: A1}}}
  blue: {blocks: {picket: {unit: levy, at: B1}, guard: {unit: levy, at: D1}}}
unscripted: pass
setup: [roll 2]
script:
  - turn: 2
    first: red
    move:
      - {refuse: move lancer B1, because: truce.holds}
  - turn: 3
    first: red
    move: [move picket C1 D1]
    expect: {picket: {owner: red}}
