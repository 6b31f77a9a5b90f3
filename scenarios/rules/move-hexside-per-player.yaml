# move.hexside: the limit is counted for each player, so allies send one block each across the same forest
# hexside. A flyer counts too.
format: 1
name: A limit each
packs: [core, drill.yaml]
map:
  grid: |
    . f
players:
  red:
    team: west
    blocks:
      raider: {unit: levy, at: A1}
      falcon: {unit: hawk, at: A1}
  green:
    team: west
    blocks:
      friend: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - refuse: move falcon B1
        because: move.hexside
      - move friend B1
      - expect: {friend: {at: B1}}
    expect:
      falcon: {at: A1}
