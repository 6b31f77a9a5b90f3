# Two towns burn, but a raiding block falls: 8 points each.
format: 1
extends: raid
content:
  patch:
    special_rules:
      blood_price: {figures: {bounty: 1}}
    units:
      berserker: {steps: 4, combat: B3, move: 2, cost: 4}
      horse_archer: {steps: 3, combat: A2, move: 4, cost: 4}
      raider: {steps: 4, combat: B2, move: 2, cost: 2}
      yeoman: {steps: 4, combat: A1, move: 2, cost: 1}
      peasant: {steps: 4, combat: C1, move: 2, cost: 1}
      tribesman: {steps: 4, combat: C1, move: 2, cost: 1}
players: {shire: {blocks: {wardens: {steps: 3}}}}
unscripted: pass
script:
  - turn: 1
    move:
      - enter ulfa D1
      - enter riders F1
      - enter reavers B1
      - enter spears D1
      - move wardens D4 D5
      - move herders A3
      - move shearers G5
  - turn: 2
    move:
      - move ulfa D2 D3
      - move riders F2 F3 F4
      - move spears D2 D3
  - turn: 3
    first: raiders
    move:
      - move spears D4 D5
    combat:
      - at: D5
        round 1:
          - fire wardens roll 1 1 1
        round 2:
          - fire wardens roll 1 1 1
  - turn: 5
    expect:
      - winner: draw
      - ending == "last_turn"
