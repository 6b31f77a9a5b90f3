# One port taken is enough when nobody else moves.
format: 1
extends: seven-kings
content:
  patch:
    units:
      man_at_arms: {steps: 4, combat: C3, move: 2, cost: 2}
unscripted: pass
setup:
  - raise man_at_arms L11 as foot
script:
  - turn: 1
    first: brown
    move:
      - move foot K12 K13
  - turn: 2
    first: brown
    move:
      - move foot J14
  - turn: 10
    expect:
      - winner: brown
      - ending == "last_turn"
