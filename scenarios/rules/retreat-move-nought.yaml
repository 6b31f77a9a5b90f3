# retreat.trapped: a block with move 0 never retreats, so a rout destroys it.
format: 1
name: Rooted to the spot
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
      dock: {unit: harbour, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage dread dock
    expect:
      dock: eliminated
