# The party passes under a mountain and marches on. The castle stays behind.
format: 1
name: Deep Road
packs: [dwarves, ../../rules/drill.yaml]
content:
  patch:
    spells:
      deep_road: {level: 2, figures: {reach: 3}}
    units:
      adept: {spells: [deep_road]}
map:
  grid: . m . . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      grunt: {unit: levy, at: A1}
      fort: {unit: keep, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: F1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: cast mage deep_road D1
        because: magic.target
      - cast mage deep_road C1
      - move grunt D1
    expect:
      - mage.hex == C1 and grunt.hex == D1 and fort.hex == A1
