# move.stacking: the count is taken straight after each retreat, and the owner may lose a block that was already
# there.
format: 1
name: No room behind
packs: [core, drill.yaml]
map:
  grid: |
    . . f
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      sentry: {unit: levy, at: B1}
      one: {unit: levy, at: C1}
      two: {unit: levy, at: C1}
      three: {unit: levy, at: C1}
      four: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
    combat:
      - at: B1
        round 2:
          - retreat guard C1
          - lose three
          - expect: {guard: {at: C1}, three: eliminated}
        round 3:
          - retreat sentry C1
    expect:
      three: eliminated
      guard: eliminated
      sentry: {at: C1}
      one: {at: C1}
