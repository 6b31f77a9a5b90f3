# retreat.hex, magic.target: a third party on one's side in battle is a friend for spells there, and an enemy on
# the map.
format: 1
name: A partner is no friend
packs: [core, drill.yaml]
map:
  grid: |
    . . . .
     . . . .
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
  green:
    blocks:
      stranger: {unit: levy, at: C1}
      farmer: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
      - move stranger B1
      - join green attacker
    combat:
      - at: B1
        round 1:
          - refuse: cast mage dread stranger
            because: magic.target
        round 2:
          - refuse: retreat mage C1
            because: retreat.hex
          - retreat mage A1
    expect:
      mage: {at: A1}
      stranger: {at: C1}
