# A B3 loses a step, and for the whole battle hits only on a 1.
format: 1
name: Wither
packs: [undead, ../../rules/drill.yaml]
content:
  patch:
    spells:
      wither: {level: 1, figures: {penalty: 2, toll: 1}}
    units:
      adept: {spells: [wither]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      horse: {unit: rider, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage wither horse
        round 2:
          - fire horse roll 1 2
    expect:
      - mage.steps == 2 and horse.steps == 2 and horse.firepower == 3
