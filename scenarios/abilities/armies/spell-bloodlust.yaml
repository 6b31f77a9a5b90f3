# The attacking levy rolls six dice until the battle ends. A defender cannot cast it.
format: 1
name: Bloodlust
packs: [orcs, ../../rules/drill.yaml]
content:
  patch:
    spells:
      bloodlust: {level: 2, figures: {bonus: 2}}
    units:
      adept: {spells: [bloodlust]}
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
      rival: {unit: adept, at: B1, steps: 2}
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
          - refuse: cast rival bloodlust
            because: magic.when
          - pass rival
          - cast mage bloodlust
        round 2:
          - fire grunt roll 6 6 6 6 1 1
    expect:
      - guard.steps == 2 and grunt.dice == 4
