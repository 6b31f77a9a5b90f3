# All three hits fall on the guard, and none on the flyer.
format: 1
name: Earthquake
packs: [dwarves, ../../rules/drill.yaml]
content:
  patch:
    spells:
      earthquake: {level: 3, figures: {rolls: 8, power: 4}}
    units:
      adept: {spells: [earthquake]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      bird: {unit: hawk, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage earthquake roll 1 2 4 5 5 5 6 6
    expect:
      - guard.steps == 1 and bird.steps == 3
