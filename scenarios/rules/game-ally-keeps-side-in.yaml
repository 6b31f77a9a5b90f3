# game.victory: it is sides that go out. A player with nothing stays in the turn order while an ally has a block.
format: 1
name: Carried by a friend
packs: [core, drill.yaml]
map:
  grid: |
    . . . .
players:
  red:
    blocks:
      lancer: {unit: rider, at: A1}
  blue:
    team: east
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
  green:
    team: east
    blocks:
      farmer: {unit: levy, at: D1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move lancer B1
    combat:
      - at: B1
        round 1:
          - fire lancer roll 1 6 6
  - turn: 2
    first: blue
    expect:
      order: [blue, green, red]
      winner: none
