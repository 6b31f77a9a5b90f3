# The levy crosses the sea to a forest, and still has its move.
format: 1
name: Forest Path
packs: [elves, ../../rules/drill.yaml]
content:
  patch:
    spells:
      forest_path: {level: 1, figures: {reach: 3}}
    units:
      adept: {spells: [forest_path]}
map:
  grid: . ~ . f . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      grunt: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: F1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: cast mage forest_path grunt C1
        because: magic.target
      - cast mage forest_path grunt D1
      - move grunt E1
    expect:
      - grunt.hex == E1
