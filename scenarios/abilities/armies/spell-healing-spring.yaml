# It heals two steps in the field, and cannot be cast at home or on a wizard.
format: 1
name: Healing Spring
packs: [amazons, ../../rules/drill.yaml]
content:
  patch:
    spells:
      healing_spring: {level: 1, figures: {gain: 2}}
    units:
      adept: {spells: [healing_spring]}
map:
  grid: . . .
  cities: {B1: {value: 1, home: red}}
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      grunt: {unit: levy, at: A1, steps: 1}
      idler: {unit: adept, at: B1}
      sick: {unit: levy, at: B1, steps: 1}
      pupil: {unit: adept, at: A1, steps: 1}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: cast idler healing_spring sick
        because: magic.when
      - refuse: cast mage healing_spring pupil
        because: magic.target
      - cast mage healing_spring grunt
    expect:
      - grunt.steps == 3 and mage.steps == 3
