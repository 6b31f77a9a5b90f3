# game.resign: a player may resign out of turn. Their ally plays on, until that one resigns too.
format: 1
name: Laying down arms
packs: [core, drill.yaml]
map:
  grid: |
    . . . .
  cities:
    B1: {value: 2}
    C1: {value: 3, home: blue}
players:
  red:
    blocks:
      lancer: {unit: rider, at: A1}
  blue:
    team: east
    blocks:
      picket: {unit: levy, at: B1}
  green:
    team: east
    blocks:
      farmer: {unit: levy, at: D1}
script:
  - turn: 1
    first: red
    move:
      - resign blue
      - {refuse: resign blue, because: game.resign}
    expect:
      order: [red, green]
      B1: {control: none}
      east: {score: 3}
      winner: none
  - turn: 2
    move:
      - resign green
    expect:
      winner: red
