# Both hits fall on the archer, though the guard is stronger.
format: 1
name: Starfire
packs: [elves, ../../rules/drill.yaml]
content:
  patch:
    spells:
      starfire: {level: 1, figures: {rolls: 3, power: 3}}
    units:
      adept: {spells: [starfire]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      archer: {unit: bowman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage starfire archer roll 1 3 4
    expect:
      - archer.steps == 1 and guard.steps == 4
