# One capital and two ports, at double value, make 24.
format: 1
extends: seven-kings
content:
  patch:
    units:
      knight: {steps: 4, combat: B3, move: 3, cost: 4}
      man_at_arms: {steps: 4, combat: C3, move: 2, cost: 2}
      yeoman: {steps: 4, combat: A1, move: 2, cost: 1}
unscripted: pass
setup:
  - raise knight J8 as horse
  - raise man_at_arms L11 as foot
  - raise yeoman M8 as bows
script:
  - turn: 1
    first: brown
    move:
      - move horse K8 K7 K6
      - move foot K12 K13
      - move bows M7 L6
  - turn: 2
    first: brown
    move:
      - move horse L5 K4 K3
      - move foot J14
      - move bows L5
    expect:
      - winner: brown
      - ending == "victory_points"
