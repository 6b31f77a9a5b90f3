# Ten dice at firepower 3 score three hits.
format: 1
name: Arrow Storm
packs: [elves, ../../rules/drill.yaml]
content:
  patch:
    spells:
      arrow_storm: {level: 3, figures: {rolls: 10, power: 3}}
    units:
      adept: {spells: [arrow_storm]}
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
          - cast mage arrow_storm roll 1 2 3 4 4 4 5 5 6 6
    expect:
      - guard.steps == 1 and mage.steps == 1
