# The south takes Crownhill and keeps it.
format: 1
extends: alliance
content:
  patch:
    units:
      orc: {steps: 4, combat: C3, move: 2, cost: 2}
unscripted: pass
script:
  - turn: 1
    first: orange
    move:
      - move blackhands F5 E4
  - turn: 10
    expect:
      - winner: south
      - ending == "last_turn"
