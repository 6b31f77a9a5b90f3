# The amazons disband, and an elf walks into Redwater.
format: 1
extends: treasure-hunt
content:
  patch:
    units:
      deadeye: {steps: 1, combat: A3, move: 3, cost: 4}
unscripted: pass
script:
  - turn: 1
    first: green
    move:
      - move taran D2 E3 E4
    build:
      - disband myrine
      - disband thessa
      - disband witch
      - disband shields
      - disband cats
      - disband javelins
  - turn: 2
    first: green
    move:
      - move taran E5 D6 D7
    expect:
      - winner: green
      - ending == "last_side"
