# It regains a step for the battle that it wins, and none for the one that it flees.
format: 1
name: Hydra
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      hydra: {steps: 4, combat: C3, move: 2, figures: {regrowth: 1}}
map:
  grid: . . . .
players:
  red:
    blocks:
      victor: {unit: hydra, at: A1, steps: 2}
      loser: {unit: hydra, at: D1, steps: 2}
  blue:
    blocks:
      guard: {unit: levy, at: B1, steps: 1}
      picket: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move victor B1, move loser C1]
    combat:
      - at: B1
        round 1: [fire victor roll 1 6]
      - at: C1
        round 2: [retreat loser D1]
    expect: {victor: {steps: 3}, loser: {steps: 2}}
