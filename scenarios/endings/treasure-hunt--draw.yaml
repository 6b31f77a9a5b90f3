# Nobody digs.
format: 1
extends: treasure-hunt
unscripted: pass
script:
  - turn: 8
    expect:
      - winner: draw
      - ending == "last_turn"
