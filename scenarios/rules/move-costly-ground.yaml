# move.range: a step may use more than 1 of a move, though never for a flyer.
format: 1
name: Heavy going
packs: [core, drill.yaml]
content:
  terrain:
    mud: {symbol: u, limit: 2, stacking: 6, effects: move_cost = 2}
map:
  grid: . u . . .
players:
  red:
    blocks:
      walker: {unit: levy, at: A1}
      bird: {unit: hawk, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: E1}
script:
  - turn: 1
    first: red
    move:
      - {refuse: move walker B1 C1, because: move.range}
      - move walker B1
      - move bird B1 C1 D1
