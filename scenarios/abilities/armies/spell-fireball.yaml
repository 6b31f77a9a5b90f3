# Three dice at firepower 4 score two hits.
format: 1
name: Fireball
packs: [feudals, ../../rules/drill.yaml]
content:
  patch:
    spells:
      fireball: {level: 1, figures: {rolls: 3, power: 4}}
    units:
      adept: {spells: [fireball]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage fireball roll 1 4 5
    expect:
      - guard.steps == 2 and mage.steps == 3
