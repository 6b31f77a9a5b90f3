# Blue has no army, and red starts beside all five of its cities.
format: 1
extends: duel
rules: {budget: none}
players:
  red:
    blocks:
      first: {unit: javelineer, at: D7}
      second: {unit: javelineer, at: F7}
      third: {unit: javelineer, at: D9}
      fourth: {unit: javelineer, at: A11}
      fifth: {unit: javelineer, at: G11}
content:
  patch:
    units:
      javelineer: {steps: 4, combat: C1, move: 2, cost: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move first C8
      - move second F8
      - move third D10
      - move fourth B11
      - move fifth F11
    expect:
      - winner: red
      - ending == "last_side"
