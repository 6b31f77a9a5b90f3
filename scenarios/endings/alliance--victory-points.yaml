# The north garrisons all three free towns.
format: 1
extends: alliance
content:
  patch:
    units:
      spellsinger: {steps: 4, combat: A+1, move: 2, cost: 2}
      bladedancer: {steps: 4, combat: B2, move: 2, cost: 2}
      axeman: {steps: 4, combat: B2, move: 2, cost: 2}
unscripted: pass
script:
  - turn: 1
    first: green
    move:
      - move singer B2 B3
      - move blades E3 E4
      - move axes G3 G4
  - turn: 2
    first: green
    move:
      - move singer B4
      - move axes H4
    expect:
      - winner: north
      - ending == "victory_points"
