# Seven rulers stay at home.
format: 1
extends: seven-kings
unscripted: pass
script:
  - turn: 10
    expect:
      - winner: draw
      - ending == "last_turn"
