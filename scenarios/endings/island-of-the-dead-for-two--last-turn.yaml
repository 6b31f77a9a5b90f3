# The living take Gullhaven, which is just enough.
format: 1
extends: island-of-the-dead-for-two
content:
  patch:
    units:
      peasant: {steps: 4, combat: C1, move: 2, cost: 1}
      skeleton: {steps: 4, combat: C1, move: 2, cost: 1}
      ghoul: {steps: 4, combat: B2, move: 2, cost: 2}
unscripted: pass
script:
  - turn: 1
    first: dead
    move:
      - move drowned G5
      - move ghouls G5
      - move salters E5 F5
  - turn: 8
    expect:
      - winner: living
      - ending == "last_turn"
