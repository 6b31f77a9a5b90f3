# move.sides: a third party picks a side once, and its ally follows it there unasked.
format: 1
name: Bound by the alliance
packs: [core, drill.yaml]
map:
  grid: |
    . . .
     . . .
players:
  red:
    blocks:
      raider: {unit: spearman, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
  green:
    team: south
    blocks:
      stranger: {unit: spearman, at: C1}
  black:
    team: south
    blocks:
      friend: {unit: spearman, at: B2}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - move stranger B1
      - join green defender
      - move friend B1
    combat:
      - at: B1
        round 1:
          - pass stranger
          - fire friend roll 1 6 6 6
          - fire raider roll 6 6 6
        round 2:
          - retreat raider A1
        regroup:
          - regroup stranger C1
          - regroup friend B2
    expect:
      raider: {steps: 3}
      guard: {at: B1}
      friend: {at: B2}
