# A friend regains two steps in battle.
format: 1
name: Draught of life
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      draught_of_life: {level: 1, figures: {mended: 2}}
    units:
      priest: {spells: [draught_of_life]}
map:
  grid: . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
      grunt: {unit: levy, at: A1, steps: 1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move monk B1, move grunt B1]
    combat:
      - at: B1
        round 1:
          - cast monk draught_of_life grunt
    expect: {grunt: {steps: 3}}
