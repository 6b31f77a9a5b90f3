# move.pinning, block.castle: a castle counts among the pinned, so its garrison may leave. The castle's own
# refusal is its own rule.
format: 1
name: The walls hold them
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  blue:
    blocks:
      tower: {unit: keep, at: B1}
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - refuse: move tower C1
        because: block.castle
      - move guard C1
    expect:
      guard: {at: C1}
      tower: {at: B1}
