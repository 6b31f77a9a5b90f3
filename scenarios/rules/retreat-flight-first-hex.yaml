# retreat.route, retreat.hexside: the first hex of a flight obeys the route rule, and its first hexside is the one
# counted.
format: 1
name: The start of a flight
packs: [core, drill.yaml]
map:
  grid: |
    . . f . .
  cities:
    A1: {value: 1, home: blue}
    E1: {value: 1, home: blue}
players:
  red:
    blocks:
      raider: {unit: levy, at: B1}
  blue:
    blocks:
      falcon: {unit: hawk, at: C1}
      kestrel: {unit: hawk, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider C1
    combat:
      - at: C1
        round 2:
          - refuse: retreat falcon B1 A1
            because: retreat.route
          - retreat falcon D1 E1
          - refuse: retreat kestrel D1
            because: retreat.hexside
        round 3:
          - retreat kestrel D1
    expect:
      falcon: {at: E1}
      kestrel: {at: D1}
