# combat.pursuit, retreat.hexside: in the pursuit round an attacker may only retreat, and one that finds a hexside
# used up must take another.
format: 1
name: One gap for two
packs: [core, drill.yaml]
map:
  grid: |
    . f .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
      mage: {unit: sorcerer, at: C1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - move mage B1
    combat:
      - at: B1
        round 4:
          - refuse: cast mage spark
            because: combat.pursuit
          - refuse: pass mage
            because: combat.pursuit
          - retreat mage A1
          - refuse: fire raider
            because: combat.pursuit
          - refuse: retreat raider A1
            because: retreat.hexside
    expect:
      mage: {at: A1}
      raider: {at: C1}
