# Gold from the rear pays for steps at the front in the same turn. The bags hold 2 gold a step.
format: 1
name: Saddlebags
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    artifacts:
      saddlebags: {steps: 2, figures: {room: 2}}
map:
  grid: . . . .
  cities: {A1: {value: 1, home: red, gold: 6}, C1: {value: 1, home: red}}
players:
  red:
    blocks:
      page: {unit: levy, at: A1, steps: 1}
    artifacts:
      bags: {artifact: saddlebags, carrier: page}
  blue:
    blocks:
      guard: {unit: levy, at: D1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: load page 5
        because: action.load
      - load page 4
      - move page C1
    build:
      - refuse: unload page 5
        because: action.unload
      - unload page 4
      - build page 3
    expect:
      - {page: {steps: 4}, A1: {gold: 3}, C1: {gold: 2}}
      - bags.coins == 0
