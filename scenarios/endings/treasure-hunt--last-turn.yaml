# One relic is found, and is still on the road when time runs out.
format: 1
extends: treasure-hunt
content:
  patch:
    units:
      war_queen: {steps: 1, combat: B3, move: 3, cost: 5}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move myrine C6 C5 B4
  - turn: 2
    first: red
    move:
      - move myrine A4
      - dig myrine roll 6
  - turn: 8
    expect:
      - winner: red
      - ending == "last_turn"
