# magic.dispel: of two enemy wizards one may try, with its last step if need be. The attempt stands though the
# wizard is gone.
format: 1
name: One try a spell
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      rival: {unit: adept, at: B1}
      novice: {unit: adept, at: B1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage spark
          - dispel novice roll 4
        round 2:
          - cast mage spark roll 6 6 6 6
          - dispel rival roll 3
          - fire rival roll 6 6 6
    expect:
      novice: eliminated
      rival: {steps: 3}
      guard: {steps: 4}
      mage: {steps: 2}
