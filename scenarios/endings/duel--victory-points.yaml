# Red takes a port and the capital, which blue has left empty.
format: 1
extends: duel
content:
  patch:
    units:
      tracker: {steps: 4, combat: B1, move: 3, cost: 1}
      war_chariot: {steps: 4, combat: B3, move: 3, cost: 4}
      tribesman: {steps: 4, combat: C1, move: 2, cost: 1}
unscripted: pass
setup:
  - raise tracker E5 as scout
  - raise war_chariot B5 as chariot
  - raise tribesman F11
script:
  - turn: 1
    first: red
    move:
      - move scout D6 D7 C8
  - turn: 2
    first: red
    move:
      - move scout D9 D10
      - move chariot B6 C7 C8
    expect:
      - winner: red
      - ending == "victory_points"
