# Nine dice score three hits on the enemy, and two more score one on the caster's friend.
format: 1
name: Brimstone
packs: [orcs, ../../rules/drill.yaml]
content:
  patch:
    spells:
      brimstone: {level: 3, figures: {rolls: 9, stray: 2, power: 4}}
    units:
      adept: {spells: [brimstone]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      grunt: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
      - move grunt B1
    combat:
      - at: B1
        round 1:
          - cast mage brimstone roll 1 2 4 5 5 5 6 6 6 4 5
    expect:
      - guard.steps == 1 and grunt.steps == 3
