# retreat.route: a defender that entered from the attacker's hex, and did so last, may retreat there. The attacker
# may not.
format: 1
name: Last through the gap
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    blocks:
      raider: {unit: spearman, at: B1}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
      relief: {unit: levy, at: A1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider C1
      - move relief B1 C1
    combat:
      - at: C1
        round 2:
          - refuse: retreat raider B1
            because: retreat.route
          - retreat guard B1
    expect:
      guard: {at: B1}
      raider: eliminated
