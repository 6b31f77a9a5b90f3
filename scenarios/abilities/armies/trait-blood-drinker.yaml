# A miss heals nothing, and two hits heal one step.
format: 1
name: Blood Drinker
packs: [undead, ../../rules/drill.yaml]
content:
  patch:
    traits:
      blood_drinker: {figures: {gain: 1}}
    units:
      spearman: {traits: [blood_drinker]}
map:
  grid: . . .
players:
  red:
    blocks:
      bat: {unit: spearman, at: A1, steps: 2}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move bat B1
    combat:
      - at: B1
        round 1:
          - fire bat roll 5 6
        round 2:
          - fire bat roll 1 2
    expect:
      - bat.steps == 3 and guard.steps == 2
