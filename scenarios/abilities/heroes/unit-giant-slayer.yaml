# Three dice against a block of 4 steps, and one once it is cut down to size.
format: 1
name: Giant slayer
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      giant_slayer: {steps: 1, combat: B3, move: 3, figures: {bonus: 2, size: 4}}
map:
  grid: . . .
players:
  red:
    blocks:
      slayer: {unit: giant_slayer, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move slayer B1]
    combat:
      - at: B1
        round 1:
          - fire slayer roll 1 3 4
        round 2:
          - fire slayer roll 1
    expect: {guard: {steps: 1}}
