# move.sides, move.pinning: the defender's ally joins the defence unasked, and its arrival frees nobody.
format: 1
name: To the rescue
packs: [core, drill.yaml]
map:
  grid: |
    . . .
     . . .
players:
  red:
    blocks:
      raider: {unit: spearman, at: A1}
  green:
    team: east
    blocks:
      friend: {unit: spearman, at: C1}
  blue:
    team: east
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - move friend B1
      - refuse: move guard B2
        because: move.pinning
    combat:
      - at: B1
        round 1:
          - fire friend roll 1 6 6 6
          - fire raider roll 6 6 6
    expect:
      raider: {at: A1, steps: 3}
      friend: {at: B1}
