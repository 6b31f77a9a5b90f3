# Both hits fall on the archer, though the guard is stronger.
format: 1
name: Marked Prey
packs: [amazons, ../../rules/drill.yaml]
content:
  patch:
    spells:
      marked_prey: {level: 2, figures: {rolls: 4, power: 4}}
    units:
      adept: {spells: [marked_prey]}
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
          - cast mage marked_prey archer roll 1 4 5 6
    expect:
      - archer.steps == 1 and guard.steps == 4
