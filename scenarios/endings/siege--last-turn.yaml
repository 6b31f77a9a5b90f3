# The column never comes, and the orcs still hold the valley.
format: 1
extends: siege
unscripted: pass
script:
  - turn: 8
    expect:
      - winner: besiegers
      - ending == "last_turn"
