# The only block ashore is cut down, and no other follows by turn 4.
format: 1
extends: sea-invasion
content:
  patch:
    units:
      peasant: {steps: 4, combat: C1, move: 2, cost: 1}
      shieldmaiden: {steps: 4, combat: B2, move: 2, cost: 2}
unscripted: pass
script:
  - turn: 1
    first: duke
    move:
      - move petrel B5 C5 D5
      - land petrel levy
      - move levy E5
      - move shields E6 E5
    combat:
      - at: E5
        round 1:
          - fire shields roll 1 1 1 1
  - turn: 4
    expect:
      - winner: queen
      - ending == "thrown_back"
