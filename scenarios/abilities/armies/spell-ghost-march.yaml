# A levy flies three hexes, over the sea and an enemy, and next turn cannot.
format: 1
name: Ghost March
packs: [undead, ../../rules/drill.yaml]
content:
  patch:
    spells:
      ghost_march: {level: 1, figures: {bonus: 1}}
    units:
      adept: {spells: [ghost_march]}
map:
  grid: . ~ . . ~ .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      grunt: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - cast mage ghost_march
      - move grunt B1 C1 D1
    expect:
      - grunt.hex == D1
  - turn: 2
    first: red
    move:
      - refuse: move grunt E1 F1
        because: move.terrain
    expect:
      - grunt.move == 2
