# A B2 strikes as a D5, and so after the C1.
format: 1
name: Doom hammer
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    artifacts:
      doom_hammer: {steps: 2, combat: D5}
map:
  grid: . . .
players:
  red:
    blocks:
      page: {unit: spearman, at: A1}
    artifacts:
      maul: {artifact: doom_hammer, carrier: page}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move page B1]
    combat:
      - at: B1
        round 1:
          - wield page
          - fire guard roll 6 6 6 6
          - fire page roll 3 4 5 6
    expect: {guard: {steps: 1}, maul: {steps: 1}}
