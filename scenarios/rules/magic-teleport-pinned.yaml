# magic.move, move.pinning: a teleport takes a defender out of a battle, and the block may still make its own
# move.
format: 1
name: Spirited away
packs: [core, drill.yaml]
map:
  grid: |
    . . . .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  blue:
    blocks:
      mage: {unit: sorcerer, at: B1}
      guard: {unit: levy, at: B1}
      sentry: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - cast mage blink guard D1
      - move sentry C1
      - move guard C1
    expect:
      guard: {at: C1}
      sentry: {at: C1}
      mage: {at: B1, steps: 3}
