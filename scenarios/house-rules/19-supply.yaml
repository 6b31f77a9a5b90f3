format: 1
name: A block with no supply line loses a step
packs: [../rules/drill.yaml, supply]
map:
  grid: |
    . . . . .
     ~ . ~ ~ ~
  cities:
    A1: {value: 1, home: red}
    B2: {value: 1, home: blue}
players:
  red:
    blocks:
      near: {unit: levy, at: D1}
      far: {unit: levy, at: E1}
  blue:
    blocks:
      raider: {unit: levy, at: B2}
script:
  - turn: 1
    expect: {near: {steps: 4}, far: {steps: 3}}
  - turn: 2
    move: [move raider B1]
    expect: {near: {steps: 3}, far: {steps: 2}, raider: {steps: 4}}
