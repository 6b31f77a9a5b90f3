# The dead march out, and the knight rides past them into Barrowgate.
format: 1
extends: island-of-the-dead
content:
  patch:
    units:
      knight: {steps: 4, combat: B3, move: 3, cost: 4}
      necromancer: {steps: 4, combat: A+1, move: 2, cost: 2}
      crypt: {steps: 4, combat: C3, move: 0, cost: 2}
      skeleton: {steps: 4, combat: C1, move: 2, cost: 1}
      zombie: {steps: 4, combat: D2, move: 1, cost: 1}
      ghoul: {steps: 4, combat: B2, move: 2, cost: 2}
      vampire: {steps: 3, combat: B2, move: 3, cost: 4}
      barrow_king: {steps: 4, combat: C4, move: 2, cost: 4}
players:
  living:
    blocks:
      sir_aldous: {unit: knight, at: B3, steps: 4}
unscripted: pass
script:
  - turn: 1
    first: living
    move:
      - sail sir_aldous D2
  - turn: 2
    first: dead
    move:
      - move sir_aldous E2 F2 G3
    combat:
      - at: G3
        round 1:
          - fire sir_aldous roll 1 1 1 1
          - roll 6 6 6 6
        round 2:
          - fire sir_aldous roll 1 1 1 1
    expect:
      - winner: living
      - ending == "barrows_sealed"
