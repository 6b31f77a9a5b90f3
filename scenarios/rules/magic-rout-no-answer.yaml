# retreat.route, retreat.trapped: a routed block's retreat is judged like any other, even when every way is
# barred.
format: 1
name: No answer to give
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
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage dread guard
          - refuse: retreat guard A1
            because: retreat.route
    expect:
      guard: eliminated
