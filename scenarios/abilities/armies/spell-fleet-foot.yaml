# A levy marches three hexes through forest, and next turn is stopped by it again.
format: 1
name: Fleet Foot
packs: [amazons, ../../rules/drill.yaml]
content:
  patch:
    spells:
      fleet_foot: {level: 1, figures: {bonus: 1}}
    units:
      adept: {spells: [fleet_foot]}
map:
  grid: . f f . . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      grunt: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: G1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - cast mage fleet_foot
      - move grunt B1 C1 D1
    expect:
      - grunt.hex == D1
  - turn: 2
    first: red
    move:
      - refuse: move grunt C1 B1
        because: move.stop
    expect:
      - grunt.move == 2
