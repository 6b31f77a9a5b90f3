# retreat.route, retreat.hex: a flyer that attacked from over the sea cannot stop there, but may fly back that way
# to a friendly hex.
format: 1
name: Back across the water
packs: [core, drill.yaml]
map:
  grid: |
    . ~ . .
  cities:
    A1: {value: 1, home: red}
    D1: {value: 1, home: red}
players:
  red:
    blocks:
      falcon: {unit: hawk, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move falcon B1 C1
    combat:
      - at: C1
        round 2:
          - refuse: retreat falcon B1
            because: retreat.hex
          - refuse: retreat falcon D1
            because: retreat.route
          - retreat falcon B1 A1
    expect:
      falcon: {at: A1}
