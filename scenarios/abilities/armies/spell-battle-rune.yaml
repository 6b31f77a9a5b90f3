# The levy hits on a 2 in later rounds too, until the battle ends.
format: 1
name: Battle Rune
packs: [dwarves, ../../rules/drill.yaml]
content:
  patch:
    spells:
      battle_rune: {level: 1, figures: {bonus: 1}}
    units:
      adept: {spells: [battle_rune]}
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
          - cast mage battle_rune grunt
        round 2:
          - fire grunt roll 2 2 3 6
    expect:
      - guard.steps == 2 and grunt.firepower == 1
