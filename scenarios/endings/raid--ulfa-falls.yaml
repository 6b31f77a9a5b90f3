# Ulfa attacks Marchfield alone, and is shot down.
format: 1
extends: raid
content:
  patch:
    units:
      berserker: {steps: 4, combat: B3, move: 2, cost: 4}
      yeoman: {steps: 4, combat: A1, move: 2, cost: 1}
players: {shire: {blocks: {wardens: {steps: 3}}}}
unscripted: pass
script:
  - turn: 1
    move:
      - enter ulfa D1
  - turn: 2
    move:
      - move ulfa D2 D3
    combat:
      - at: D3
        round 1:
          - fire wardens roll 1 1 1
        round 2:
          - fire wardens roll 1 1 1
    expect:
      - winner: shire
      - ending == "ulfa_falls"
