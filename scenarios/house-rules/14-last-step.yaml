format: 1
name: A wizard may not spend its last step
packs: [../rules/drill.yaml, last-step]
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1, steps: 2}
      monk: {unit: priest, at: A1, steps: 1}
  blue:
    blocks:
      witch: {unit: adept, at: B1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move mage B1, move monk B1]
    combat:
      - at: B1
        round 1:
          - {refuse: cast mage bolt witch, because: magic.last_step}
          - cast mage spark roll 6 6 6 6
          - {refuse: cast witch spark, because: magic.last_step}
          - cast monk spark roll 6 6 6 6  # A cleric still may.
    expect: {mage: {steps: 1}, monk: eliminated}
