# The load slows a rider, who is caught in the open. Blue takes the box, and the gold in it.
format: 1
name: Strongbox
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    artifacts:
      strongbox: {steps: 3, figures: {room: 4, pace: 2}}
map:
  grid: . . . .
  cities: {A1: {value: 1, home: red, gold: 12}, D1: {value: 1, home: blue}}
players:
  red:
    blocks:
      page: {unit: rider, at: A1, steps: 1}
    artifacts:
      box: {artifact: strongbox, carrier: page}
  blue:
    blocks:
      archer: {unit: bowman, at: D1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - load page 12
      - refuse: move page B1 C1 D1
        because: move.range
      - move page C1
      - refuse: unload page 12
        because: action.unload
      - move archer C1
    combat:
      - at: C1
        round 1: [fire archer roll 1 6 6]
        regroup: [give box archer, regroup archer D1]
    build: [unload archer 12]
    expect: {page: eliminated, A1: {gold: 1}, D1: {gold: 13}}
