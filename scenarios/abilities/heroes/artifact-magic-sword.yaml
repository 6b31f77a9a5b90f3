# A C1 fights as a B3, and so before the defending C1.
format: 1
name: Magic sword
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    artifacts:
      magic_sword: {steps: 3, combat: B3}
map:
  grid: . . .
players:
  red:
    blocks:
      page: {unit: levy, at: A1}
    artifacts:
      blade: {artifact: magic_sword, carrier: page}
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
          - fire page roll 2 3 4 5
          - fire guard roll 6 6
    expect: {guard: {steps: 2}, blade: {steps: 2}}
