# For the whole battle the spearman misses on a 2, while the levy still hits on a 1.
format: 1
name: Aegis
packs: [feudals, ../../rules/drill.yaml]
content:
  patch:
    spells:
      aegis: {level: 2, figures: {penalty: 1}}
    units:
      adept: {spells: [aegis]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      pike: {unit: spearman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage aegis
        round 2:
          - fire pike roll 2 2 2 2
          - fire guard roll 1 2 2 2
    expect:
      - mage.steps == 1 and pike.firepower == 2
