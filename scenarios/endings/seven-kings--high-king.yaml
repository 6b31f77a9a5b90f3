# The Feudals walk into the empty capitals to their north and south.
format: 1
extends: seven-kings
content:
  patch:
    units:
      knight: {steps: 4, combat: B3, move: 3, cost: 4}
      man_at_arms: {steps: 4, combat: C3, move: 2, cost: 2}
unscripted: pass
setup:
  - raise knight J8 as horse
  - raise man_at_arms L11 as foot
script:
  - turn: 1
    first: brown
    move:
      - move horse K8 K7 K6
      - move foot K12 K13
  - turn: 2
    first: brown
    move:
      - move horse L5 K4 K3
      - move foot J14 K15
  - turn: 3
    first: brown
    move:
      - move foot K16
    expect:
      - winner: brown
      - ending == "high_king"
