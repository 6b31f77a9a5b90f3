# The north garrisons all three free towns, and Hush, which the dead have left.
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
      - move wardens D3 D4
      - move axes G3 G4
      - move ghouls C7
      - move bones C7
  - turn: 2
    first: green
    move:
      - move singer B4
      - move wardens D5 D6
      - move axes H4
    expect:
      - winner: north
      - ending == "victory_points"
