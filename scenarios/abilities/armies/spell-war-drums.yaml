# Four blocks attack a forest across a hexside that takes one. A fifth may not.
format: 1
name: War Drums
packs: [orcs, ../../rules/drill.yaml]
content:
  patch:
    spells:
      war_drums: {level: 1, figures: {abreast: 4}}
    units:
      adept: {spells: [war_drums]}
map:
  grid: . f .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      one: {unit: levy, at: A1}
      two: {unit: levy, at: A1}
      three: {unit: levy, at: A1}
      four: {unit: levy, at: A1}
      five: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - cast mage war_drums
      - move one B1
      - move two B1
      - move three B1
      - move four B1
      - refuse: move five B1
        because: move.hexside
