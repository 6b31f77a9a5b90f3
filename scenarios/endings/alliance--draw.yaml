# The leagues glare at each other for ten turns.
format: 1
extends: alliance
unscripted: pass
script:
  - turn: 10
    expect:
      - winner: draw
      - ending == "last_turn"
