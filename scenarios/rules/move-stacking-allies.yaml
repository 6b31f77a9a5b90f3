# move.stacking: allies share a hex's limit. The player who just moved takes the loss, and never on a hero.
format: 1
name: The newcomer pays
packs: [core, drill.yaml]
map:
  grid: |
    . f
players:
  green:
    team: west
    blocks:
      one: {unit: levy, at: B1}
      two: {unit: levy, at: B1}
      three: {unit: levy, at: B1}
      four: {unit: levy, at: B1}
  red:
    team: west
    blocks:
      knight: {unit: champion, at: A1}
      latecomer: {unit: levy, at: A1}
unscripted: pass
script:
  - turn: 1
    first: green
    move:
      - move knight B1
      - move latecomer B1
    expect:
      latecomer: eliminated
      knight: {at: B1}
      one: {at: B1}
