# It hits on a 3 while the castle stands, and not afterwards.
format: 1
name: Siege Engine
packs: [dwarves, ../../rules/drill.yaml]
content:
  patch:
    traits:
      siege_engine: {figures: {bonus: 1}}
    units:
      spearman: {traits: [siege_engine]}
map:
  grid: . . .
players:
  red:
    blocks:
      gun: {unit: spearman, at: A1}
  blue:
    blocks:
      fort: {unit: keep, at: B1, steps: 2}
      guard: {unit: levy, at: B1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move gun B1
    combat:
      - at: B1
        round 1:
          - fire gun roll 3 3 4 6
          - hit fort
          - expect: fort.eliminated
        round 2:
          - fire gun roll 3 3 4 6
    expect:
      - guard.steps == 1
