# Four gold go from the enemy's city to the caster's nearest. A city four hexes off is safe.
format: 1
name: Tribute
packs: [barbarians, ../../rules/drill.yaml]
content:
  patch:
    spells:
      tribute: {level: 1, figures: {loot: 4, reach: 3}}
    units:
      adept: {spells: [tribute]}
map:
  grid: . . . . . . .
  cities:
    C1: {value: 1, home: red}
    E1: {value: 1, home: blue, gold: 6}
    F1: {value: 1, home: blue, gold: 6}
    G1: {value: 1, home: red}
players:
  red:
    blocks:
      mage: {unit: adept, at: B1}
  blue:
    blocks:
      guard: {unit: levy, at: E1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: cast mage tribute F1
        because: magic.target
      - cast mage tribute E1
      - expect: E1.gold == 2 and C1.gold == 4 and G1.gold == 0
