# magic.last-step, retreat.trapped: a routed block with no way out is eliminated after all.
format: 1
name: Nowhere to run
packs: [core, drill.yaml]
map:
  grid: |
    . .
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage spark roll 1 6 6 6
    expect:
      picket: eliminated
      mage: {at: B1, steps: 3}
