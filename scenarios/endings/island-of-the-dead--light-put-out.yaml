# The garrison sails home, and the dead walk into the Quay.
format: 1
extends: island-of-the-dead
content:
  patch:
    units:
      man_at_arms: {steps: 4, combat: C3, move: 2, cost: 2}
      yeoman: {steps: 4, combat: A1, move: 2, cost: 1}
      necromancer: {steps: 4, combat: A+1, move: 2, cost: 2}
      crypt: {steps: 4, combat: C3, move: 0, cost: 2}
      skeleton: {steps: 4, combat: C1, move: 2, cost: 1}
      zombie: {steps: 4, combat: D2, move: 1, cost: 1}
      ghoul: {steps: 4, combat: B2, move: 2, cost: 2}
      vampire: {steps: 3, combat: B2, move: 3, cost: 4}
      barrow_king: {steps: 4, combat: C4, move: 2, cost: 4}
unscripted: pass
script:
  - turn: 1
    first: living
    move:
      - sail guard B3
      - sail watch B3
    expect:
      - winner: dead
      - ending == "light_put_out"
