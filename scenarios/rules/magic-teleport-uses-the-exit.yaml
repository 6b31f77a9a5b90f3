# magic.move, move.pinning: one of three defenders may leave. After a teleport has taken it, nobody else walks
# out.
format: 1
name: The one who may leave
packs: [core, drill.yaml]
map:
  grid: |
    . . . .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
      reaver: {unit: levy, at: A1}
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
      - move reaver B1
      - cast mage blink guard D1
      - refuse: move sentry C1
        because: move.pinning
    expect:
      guard: {at: D1}
      sentry: {at: B1}
