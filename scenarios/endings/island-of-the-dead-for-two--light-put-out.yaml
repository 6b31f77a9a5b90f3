# The skeletons storm the Quay before any ship is in.
format: 1
extends: island-of-the-dead-for-two
content:
  patch:
    units:
      skeleton: {steps: 4, combat: C1, move: 2, cost: 1}
      man_at_arms: {steps: 4, combat: C3, move: 2, cost: 2}
      yeoman: {steps: 4, combat: A1, move: 2, cost: 1}
      citadel: {steps: 4, combat: C4, move: 0, cost: 2}
players: {living: {blocks: {lighthouse: {steps: 2}}}}
unscripted: pass
script:
  - turn: 1
    first: dead
    move:
      - move bones E1 D2
    combat:
      - at: D2
        round 1:
          - fire bones roll 1 1 1
        round 2:
          - fire bones roll 1 1 1
        round 3:
          - fire bones roll 1 1 1
    expect:
      - winner: dead
      - ending == "light_put_out"
