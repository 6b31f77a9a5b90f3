format: 1
name: One side starts off the map and enters along an edge
packs: [../rules/drill.yaml]
map:
  grid: |
    . . .
     . . .
    . . .
  cities:
    C2: {value: 1, home: blue}
  regions:
    west_edge: A1..A3
players:
  red:
    blocks:
      van: {unit: rider, enter: west_edge}
      rear: {unit: levy, enter: west_edge}
  blue:
    blocks:
      picket: {unit: levy, at: A3}
script:
  - turn: 1
    expect: {van: waiting, winner: none}  # A side that has yet to enter is not beaten.
  - turn: 2
    move:
      - {refuse: enter van B1, because: move.enter}
      - {refuse: enter van A3, because: move.enter}
      - enter van A1
    expect: {van: {at: A1}, rear: waiting}
  - turn: 3
    move: [enter rear A2, move van C1]
    expect: {van: {at: C1}, rear: {at: A2}}
