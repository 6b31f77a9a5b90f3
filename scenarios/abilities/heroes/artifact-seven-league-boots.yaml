# A block of move 2 goes three hexes, and no more.
format: 1
name: Seven league boots
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    artifacts:
      seven_league_boots: {steps: 1, figures: {bonus: 1}}
map:
  grid: . . . . . .
players:
  red:
    blocks:
      page: {unit: levy, at: A1}
    artifacts:
      boots: {artifact: seven_league_boots, carrier: page}
  blue:
    blocks:
      guard: {unit: levy, at: F1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: move page B1 C1 D1 E1
        because: move.range
      - move page D1
    expect: {page: {at: D1}}
