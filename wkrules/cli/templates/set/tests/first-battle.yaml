# A script gives orders and dice, and says what must follow. Add a file for each thing to test.
format: 1
name: The Elves recruit from the set, and spring an ambush
packs: [..]  # The set in the folder above.
content:
  units:
    dummy: {steps: 4, combat: C1, move: 2, cost: 1}  # So that no other pack's figures matter.
map:
  grid: . . .
  cities:
    A1: {value: 2, home: green}
players:
  green: {army: elves}
  grey:
    blocks:
      target: {unit: dummy, at: B1}
unscripted: pass  # In battle, a block with no order does nothing.
script:
  - turn: 1
    build:
      - recruit thorn_stalker A1 as stalker    # The set has put it in the Elves' pool.
  - turn: 2
    first: grey
    move:
      - move target A1
    combat:
      - at: A1
        round 1:
          - fire stalker roll 3                # An ambush: the 3 hits.
        round 2:
          - fire stalker roll 3                # Now it misses.
    expect:
      target: {steps: 3}
