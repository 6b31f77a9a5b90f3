format: 1
name: A wizard's killer is cursed for three turns
packs: [../rules/drill.yaml, dying-curse]
map:
  grid: . . .
  cities: {A1: {value: 1, home: red}, C1: {value: 1, home: blue}}
players:
  red: {blocks: {lancer: {unit: rider, at: A1, steps: 1}}}
  blue: {blocks: {mage: {unit: sorcerer, at: B1, steps: 1}}}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move lancer B1]
    combat:
      - at: B1
        round 1: [fire lancer roll 1]
    expect: lancer.firepower == lancer.unit.firepower - 1
  - turn: 3
    move:
      - expect: cursed in lancer.traits
    expect: cursed not in lancer.traits
