# The winner regains a step; the loser does not.
format: 1
name: Regeneration
packs: [orcs, ../../rules/drill.yaml]
content:
  patch:
    traits:
      regeneration: {figures: {gain: 1}}
    units:
      spearman: {traits: [regeneration]}
map:
  grid: . . .
players:
  red:
    blocks:
      beast: {unit: spearman, at: A1, steps: 2}
  blue:
    blocks:
      guard: {unit: spearman, at: B1, steps: 2}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move beast B1
    combat:
      - at: B1
        round 2:
          - retreat guard C1
    expect:
      - beast.steps == 3 and guard.steps == 2
