# The north starts at the gates of both southern seats, whose guards march out.
format: 1
extends: alliance
players:
  green:
    blocks:
      blades: {unit: bladedancer, at: B6}
  grey:
    blocks:
      axes: {unit: axeman, at: G6}
content:
  patch:
    units:
      bladedancer: {steps: 4, combat: B2, move: 2, cost: 2}
      axeman: {steps: 4, combat: B2, move: 2, cost: 2}
      war_camp: {steps: 4, combat: C3, move: 0, cost: 2}
      crypt: {steps: 4, combat: C3, move: 0, cost: 2}
      warlock: {steps: 4, combat: A+1, move: 2, cost: 2}
      boar_rider: {steps: 4, combat: B3, move: 3, cost: 4}
      necromancer: {steps: 4, combat: A+1, move: 2, cost: 2}
      barrow_king: {steps: 4, combat: C4, move: 2, cost: 4}
unscripted: pass
script:
  - turn: 1
    first: orange
    move:
      - move gorbash F7
      - move tuskers F7
      - move morvane C7
      - move old_king C7
      - move blades B7
      - move axes G7
    combat:
      - at: B7
        round 1:
          - fire blades roll 1 1 1 1
      - at: G7
        round 1:
          - fire axes roll 1 1 1 1
    expect:
      - winner: north
      - ending == "league_broken"
