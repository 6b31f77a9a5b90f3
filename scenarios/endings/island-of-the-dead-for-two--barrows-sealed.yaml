# The knight lands, rides to Barrowgate and breaks it in three rounds.
format: 1
extends: island-of-the-dead-for-two
content:
  patch:
    units:
      knight: {steps: 4, combat: B3, move: 3, cost: 4}
      necromancer: {steps: 4, combat: A+1, move: 2, cost: 2}
      crypt: {steps: 4, combat: C3, move: 0, cost: 2}
      barrow_king: {steps: 4, combat: C4, move: 2, cost: 4}
unscripted: pass
script:
  - turn: 1
    first: living
    move:
      - sail sir_aldous D2
  - turn: 2
    first: living
    move:
      - move sir_aldous E2 F2 G3
    combat:
      - at: G3
        round 1:
          - fire sir_aldous roll 1 1 1 1
        round 2:
          - fire sir_aldous roll 1 1 1 1
        round 3:
          - fire sir_aldous roll 1 1 1 1
    expect:
      - winner: living
      - ending == "barrows_sealed"
