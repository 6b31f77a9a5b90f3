# The new forest stops an enemy, and is still there two turns later.
format: 1
name: Wildwood
packs: [elves, ../../rules/drill.yaml]
content:
  patch:
    spells:
      wildwood: {level: 1, figures: {reach: 1, crowd: 4}}
    units:
      adept: {spells: [wildwood]}
map:
  grid: . . .
  cities: {A1: {value: 1, home: red}}
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: cast mage wildwood A1
        because: magic.target
      - cast mage wildwood B1
      - refuse: move guard B1 A1
        because: move.stop
  - turn: 2
    first: red
  - turn: 3
    first: red
    expect:
      - B1.terrain == forest
