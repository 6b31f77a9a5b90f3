# move.stop: a destination given alone is reached by a route that passes no enemy.
format: 1
name: The way round
packs: [core, drill.yaml]
map:
  grid: |
    . . .
     . . .
players:
  red:
    blocks:
      lancer: {unit: rider, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: B1}
script:
  - turn: 1
    first: red
    move:
      - {refuse: move lancer B1 C1, because: move.stop}
      - move lancer C1
    expect:
      lancer: {at: C1}
