# Red takes one port and keeps it to the end.
format: 1
extends: duel
content:
  patch:
    units:
      tracker: {steps: 4, combat: B1, move: 3, cost: 1}
unscripted: pass
setup:
  - raise tracker E5 as scout
script:
  - turn: 1
    first: red
    move:
      - move scout D6 D7 C8
  - turn: 10
    expect:
      - winner: red
      - ending == "last_turn"
