# move.stacking: a hero, an ally's block or a block elsewhere cannot be the loss, which leaves one choice.
format: 1
name: Not the hero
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
      idler: {unit: levy, at: A1}
unscripted: pass
script:
  - turn: 1
    first: green
    move:
      - move knight B1
      - move latecomer B1
      - refuse: lose knight
        because: move.stacking
      - refuse: lose idler
        because: move.stacking
      - lose latecomer
    expect:
      latecomer: eliminated
      knight: {at: B1}
