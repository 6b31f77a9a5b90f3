# The orcs go up to the walls, and the column takes the camps behind them.
format: 1
extends: siege
content:
  patch:
    units:
      warlock: {steps: 4, combat: A+1, move: 2, cost: 2}
      orc: {steps: 4, combat: C3, move: 2, cost: 2}
      goblin: {steps: 4, combat: C1, move: 2, cost: 1}
      troll: {steps: 3, combat: C4, move: 2, cost: 4}
      boar_rider: {steps: 4, combat: B3, move: 3, cost: 4}
      knight: {steps: 4, combat: B3, move: 3, cost: 4}
      man_at_arms: {steps: 4, combat: C3, move: 2, cost: 2}
unscripted: pass
script:
  - turn: 1
    first: besiegers
    move:
      - move gorbash B2
      - move blackhands B2
      - move ladders B2
      - move gatebreaker E2
      - move tuskers E2
      - move redfangs E2
      - move sappers E2
  - turn: 3
    first: defenders
    move:
      - enter marshal F7
      - enter pikes B7
  - turn: 4
    first: defenders
    move:
      - move marshal F6 G5 F4
      - move pikes B6 B5
  - turn: 5
    first: defenders
    move:
      - move marshal F3
      - move pikes B4 B3
    expect:
      - winner: defenders
      - ending == "camps_burnt"
