# retreat.hex: a flight may cross enemy blocks to an ally's hex. A forced one goes to the first such hex by
# default.
format: 1
name: Over their heads
packs: [core, drill.yaml]
map:
  grid: |
    . . . . .
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1}
  blue:
    team: east
    blocks:
      falcon: {unit: hawk, at: B1}
  green:
    team: east
    blocks:
      friend: {unit: levy, at: D1}
  black:
    blocks:
      lurker: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage dread falcon
    expect:
      falcon: {at: D1, steps: 3}
