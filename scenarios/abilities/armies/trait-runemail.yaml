# A spell's hits pass over the strongest block.
format: 1
name: Runemail
packs: [dwarves, ../../rules/drill.yaml]
content:
  patch:
    units:
      spearman: {traits: [runemail]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      guard: {unit: spearman, at: B1}
      archer: {unit: bowman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage spark roll 1 2 6 6
    expect:
      - guard.steps == 4 and archer.steps == 1
