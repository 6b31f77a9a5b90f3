# The river stops the levy until both rivers of B1 are bridged, and the bridges stay.
format: 1
name: Stone Bridge
packs: [dwarves, ../../rules/drill.yaml]
content:
  patch:
    spells:
      stone_bridge: {level: 1, figures: {reach: 1}}
    units:
      adept: {spells: [stone_bridge]}
map:
  grid: . . .
  hexsides: {A1-B1: river, B1-C1: river}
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
      - refuse: move grunt B1
        because: move.terrain
      - cast mage stone_bridge B1
      - move grunt B1
  - turn: 2
    first: red
  - turn: 3
    first: red
    move:
      - move mage B1
    expect:
      - hexside_between(A1, B1) == bridge and hexside_between(B1, C1) == bridge
