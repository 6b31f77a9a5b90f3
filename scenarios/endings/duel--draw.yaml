# Neither side stirs for ten turns.
format: 1
extends: duel
unscripted: pass
script:
  - turn: 10
    expect:
      - winner: draw
      - ending == "last_turn"
