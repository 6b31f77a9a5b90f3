format: 1
name: Reinforcements on given turns, and a free block every turn
packs: [../rules/drill.yaml, free-block]
rules: {reinforced: [red]}
map:
  grid: . . . .
  cities:
    A1: {value: 1, home: red}
    D1: {value: 1, home: blue}
players:
  red:
    pool: {levy: 1, bowman: 1}
  blue:
    blocks:
      relief: {unit: rider, turn: 2, at: D1}
    pool: {levy: 1}
script:
  - turn: 1
    move: [choose bowman A1]
    expect:
      - {relief: waiting, A1: {gold: 1}}
      - first(A1.blocks).unit == bowman and first(A1.blocks).steps == 3 and not any(blue.blocks)
  - turn: 2
    move:
      - refuse: choose levy D1
      - choose levy A1
    expect: [{relief: {at: D1}}, "total(A1.blocks, by=it.steps) == 7"]
  - turn: 3
    expect: count(red.blocks) == 2  # The pool is empty.
