# A script gives orders and dice, and says what must follow. Add a file for each thing to test.
format: 1
name: A spell and a fierce attack
packs: [..]  # The pack in the folder above.
map:
  grid: . . .
players:
  purple:
    army: hill_clans
    blocks:
      seer: {unit: stone_seer, at: A1}
      raider: {unit: clansman, at: A1}
  grey:
    army: hill_clans
    blocks:
      guard: {unit: shepherd, at: B1}
unscripted: pass  # In battle, a block with no order does nothing.
script:
  - turn: 1
    first: purple
    move:
      - move seer B1
      - move raider B1
    combat:
      - at: B1
        round 1:
          - cast seer rockfall guard roll 3 4 5    # One hit.
          - fire raider roll 3 4 5 6               # The 3 hits only because it is fierce.
          - expect:
              seer: {steps: 3}
              guard: {steps: 2}
