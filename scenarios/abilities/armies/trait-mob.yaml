# It rolls two more dice while its side has more blocks, and no longer.
format: 1
name: Mob
packs: [orcs, ../../rules/drill.yaml]
content:
  patch:
    traits:
      mob: {figures: {bonus: 2}}
    units:
      spearman: {traits: [mob]}
map:
  grid: . . .
players:
  red:
    blocks:
      runt: {unit: spearman, at: A1}
      grunt: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move runt B1
      - move grunt B1
    combat:
      - at: B1
        round 1:
          - fire runt roll 6 6 6 6 1 2
        round 2:
          - retreat grunt A1
        round 3:
          - fire runt roll 1 6 6 6
    expect:
      - guard.steps == 1
