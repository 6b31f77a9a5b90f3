# The attacker hits on a 4 in round 1 only, and the defender never.
format: 1
name: Lance
packs: [feudals, ../../rules/drill.yaml]
content:
  patch:
    traits:
      lance: {figures: {bonus: 2}}
    units:
      spearman: {traits: [lance]}
map:
  grid: . . .
players:
  red:
    blocks:
      horse: {unit: spearman, at: A1}
  blue:
    blocks:
      guard: {unit: spearman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move horse B1
    combat:
      - at: B1
        round 1:
          - fire guard roll 3 4 5 6
          - fire horse roll 3 4 5 6
        round 2:
          - fire horse roll 3 4 5 6
    expect:
      - guard.steps == 2 and horse.steps == 4
