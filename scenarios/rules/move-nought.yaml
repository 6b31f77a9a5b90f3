# move.range, sea.port, regroup.hex: a block with move 0 never moves, but unlike a castle it may sail and regroup.
format: 1
name: Rooted but not walled
packs: [core, drill.yaml]
map:
  grid: |
    c ~ c . .
  cities:
    A1: {value: 2, home: red, port: true}
    C1: {value: 2, home: red, port: true}
players:
  red:
    blocks:
      dock: {unit: harbour, at: A1}
      lancer: {unit: rider, at: C1}
  blue:
    blocks:
      picket: {unit: levy, at: D1, steps: 1}
      farmer: {unit: levy, at: E1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - sail dock C1
      - move lancer D1
    combat:
      - at: D1
        round 1:
          - fire lancer roll 1 6 6
        regroup:
          - regroup dock D1
  - turn: 2
    first: red
    move:
      - refuse: move dock C1
        because: move.range
    expect:
      dock: {at: D1}
