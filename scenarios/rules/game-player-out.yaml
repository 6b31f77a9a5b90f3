# game.victory, control.city: a player who is out leaves the turn order, but a home city left empty still returns
# to them.
format: 1
name: Gone but not forgotten
packs: [core, drill.yaml]
map:
  grid: |
    . . . . .
  cities:
    B1: {value: 2, home: blue}
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  blue:
    blocks: {}
  green:
    blocks:
      farmer: {unit: levy, at: E1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
  - turn: 2
    first: red
    move:
      - move raider A1
    expect:
      order: [red, green]
      B1: {control: blue}
      winner: none
