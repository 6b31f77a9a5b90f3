# artifact.weapon: a wizard that wields an A4 sword is an A4, and so acts after the defender's A.
format: 1
name: The sword's rating, and no plus
packs: [core, drill.yaml]
map:
  grid: . .
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1}
    artifacts:
      blade: {artifact: sword, carrier: mage}
  blue:
    blocks:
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
          - wield mage
          - fire archer roll 1 6 6
          - fire mage roll 4 6 6
    expect:
      archer: {steps: 2}
