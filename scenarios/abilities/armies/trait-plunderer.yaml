# A city won in battle gains 2 gold, besides its income of 1.
format: 1
name: Plunderer
packs: [barbarians, ../../rules/drill.yaml]
content:
  patch:
    traits:
      plunderer: {figures: {loot: 2}}
    units:
      spearman: {traits: [plunderer]}
map:
  grid: . . .
  cities: {B1: {value: 1, home: blue}}
players:
  red:
    blocks:
      thief: {unit: spearman, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1, steps: 1}
      reserve: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move thief B1
    combat:
      - at: B1
        round 1:
          - fire thief roll 1 6 6 6
    expect:
      - B1.controller == red and B1.gold == 3
