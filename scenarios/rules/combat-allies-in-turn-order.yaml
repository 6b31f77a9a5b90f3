# combat.order, combat.hits: on one rank allies act in turn order, and a tie between their blocks is one question
# for the side.
format: 1
name: Allies take turns
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    team: west
    blocks:
      raider: {unit: spearman, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
  green:
    team: west
    blocks:
      friend: {unit: spearman, at: C1}
unscripted: pass
script:
  - turn: 1
    first: green
    move:
      - move friend B1
      - move raider B1
    combat:
      - at: B1
        round 1:
          - fire friend roll 1 6 6 6
          - fire raider roll 6 6 6 6
          - fire guard roll 1 6 6
          - hit friend
    expect:
      order: [green, red, blue]
      friend: {at: C1, steps: 3}
      raider: {at: A1, steps: 4}
