# magic.last-step, retreat.route: a routed attacker leaves only the way it came.
format: 1
name: Sent back
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1, steps: 1}
  blue:
    blocks:
      mage: {unit: sorcerer, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
    combat:
      - at: B1
        round 1:
          - cast mage spark roll 1 1 1 1
          - refuse: retreat raider C1
            because: retreat.route
          - retreat raider A1
    expect:
      raider: {at: A1, steps: 1}
