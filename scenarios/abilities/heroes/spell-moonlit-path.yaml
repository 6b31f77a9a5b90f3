# A block of move 2 goes four hexes, for one turn.
format: 1
name: Moonlit path
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      moonlit_path: {level: 1, figures: {bonus: 2}}
    units:
      priest: {spells: [moonlit_path]}
map:
  grid: . . . . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
      grunt: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: F1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - cast monk moonlit_path grunt
      - move grunt E1
    expect: grunt.hex == E1 and grunt.move == 2
