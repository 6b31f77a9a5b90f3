# It is refused on clear ground, and scores three hits in the mountains.
format: 1
name: Rockslide
packs: [dwarves, ../../rules/drill.yaml]
content:
  patch:
    spells:
      rockslide: {level: 1, figures: {rolls: 5, power: 4}}
    units:
      adept: {spells: [rockslide]}
map:
  grid: . . . m
  hexsides: {C1-D1: road}
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      sage: {unit: adept, at: C1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      picket: {unit: levy, at: D1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
      - move sage D1
    combat:
      - at: B1
        round 1:
          - refuse: cast mage rockslide
            because: magic.when
          - pass mage
      - at: D1
        round 1:
          - cast sage rockslide roll 1 4 4 5 6
    expect:
      - picket.steps == 1
