# It rolls an extra die as the attacker, and none as the defender.
format: 1
name: Fury
packs: [barbarians, ../../rules/drill.yaml]
content:
  patch:
    traits:
      fury: {figures: {bonus: 1}}
    units:
      spearman: {traits: [fury]}
map:
  grid: . . .
players:
  red:
    blocks:
      wild: {unit: spearman, at: A1}
  blue:
    blocks:
      guard: {unit: spearman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move wild B1
    combat:
      - at: B1
        round 1:
          - fire guard roll 6 6 6 6
          - fire wild roll 6 6 6 6 1
    expect:
      - guard.steps == 3
