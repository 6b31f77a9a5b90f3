# game.victory: two sides that reach the target with the same score draw at once.
format: 1
name: Level at the post
packs: [core, drill.yaml]
rules: {victory_points: 2}
map:
  grid: |
    . . .
  cities:
    A1: {value: 3, home: red}
    B1: {value: 2, home: green}
    C1: {value: 3, home: blue}
players:
  red:
    blocks: {}
  blue:
    blocks: {}
  green:
    blocks: {}
unscripted: pass
script:
  - turn: 1
    first: red
    expect:
      winner: draw
      green: {score: 2}
