# The attacking B2 acts as an A in round 1, ahead of the defending B2. In round 2 it is second
# again.
format: 1
name: War queen
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      war_queen: {steps: 1, combat: B3, move: 3}
map:
  grid: . . .
players:
  red:
    blocks:
      queen: {unit: war_queen, at: A1}
      pike: {unit: spearman, at: A1}
  blue:
    blocks:
      guard: {unit: spearman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move queen B1, move pike B1]
    combat:
      - at: B1
        round 1:
          - fire pike roll 1 6 6 6
          - fire guard roll 6 6 6
        round 2:
          - fire guard roll 6 6 6
          - fire pike roll 1 6 6 6
    expect: {guard: {steps: 2}}
