# Five dice at firepower 2 score two hits.
format: 1
name: Black Fire
packs: [orcs, ../../rules/drill.yaml]
content:
  patch:
    spells:
      black_fire: {level: 1, figures: {rolls: 5, power: 2}}
    units:
      adept: {spells: [black_fire]}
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
          - cast mage black_fire roll 1 2 3 4 6
    expect:
      - guard.steps == 2 and mage.steps == 3
