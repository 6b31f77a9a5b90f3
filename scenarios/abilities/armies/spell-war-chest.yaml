# A conquered city gains four gold. A home city cannot.
format: 1
name: War Chest
packs: [feudals, ../../rules/drill.yaml]
content:
  patch:
    spells:
      war_chest: {level: 1, figures: {reach: 1, purse: 4}}
    units:
      adept: {spells: [war_chest]}
map:
  grid: . . .
  cities:
    A1: {value: 1, home: red}
    B1: {value: 1, home: blue}
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      grunt: {unit: levy, at: B1}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: cast mage war_chest A1
        because: magic.target
      - cast mage war_chest B1
      - expect: B1.gold == 4
