# The duke takes both ports and a town, all left empty, and holds them.
format: 1
extends: sea-invasion
content:
  patch:
    units:
      knight: {steps: 4, combat: B3, move: 3, cost: 4}
      man_at_arms: {steps: 4, combat: C3, move: 2, cost: 2}
      peasant: {steps: 4, combat: C1, move: 2, cost: 1}
      javelineer: {steps: 4, combat: C1, move: 2, cost: 1}
      tracker: {steps: 4, combat: B1, move: 3, cost: 1}
      war_canoes: {steps: 3, combat: B1, move: 4, cost: 1}
unscripted: pass
script:
  - turn: 1
    first: queen
    move:
      - move north_watch E1
      - move south_watch E6
      - move canoes D7
      - move runners G2
      - move spears G2
      - move gull B3 C3 D3
      - land gull household
      - move household E3
      - move tern B3 C3 D3
      - land tern pikes
      - move pikes D2
      - move petrel B5 C5 D5
      - land petrel levy
      - move levy D6
  - turn: 2
    first: duke
    move:
      - move household E2 F2
  - turn: 9
    expect:
      - winner: duke
      - ending == "last_turn"
