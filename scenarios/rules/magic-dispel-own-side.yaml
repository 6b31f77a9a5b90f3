# magic.dispel: a wizard on the caster's side, or outside the battle, cannot dispel.
format: 1
name: Not against a friend
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1}
      pupil: {unit: adept, at: A1}
  blue:
    blocks:
      rival: {unit: adept, at: B1}
      hermit: {unit: adept, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
      - move pupil B1
    combat:
      - at: B1
        round 1:
          - cast mage spark
          - refuse: dispel pupil
            because: magic.dispel
          - refuse: dispel hermit
            because: magic.dispel
          - dispel rival roll 6
    expect:
      rival: {steps: 3}
      hermit: {steps: 4}
