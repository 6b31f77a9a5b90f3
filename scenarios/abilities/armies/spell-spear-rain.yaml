# Four dice at firepower 3 score two hits.
format: 1
name: Spear Rain
packs: [amazons, ../../rules/drill.yaml]
content:
  patch:
    spells:
      spear_rain: {level: 1, figures: {rolls: 4, power: 3}}
    units:
      adept: {spells: [spear_rain]}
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
          - cast mage spear_rain roll 1 3 4 6
    expect:
      - guard.steps == 2 and mage.steps == 3
