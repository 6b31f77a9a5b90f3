# move.stacking, build.pool: a recruit may overfill its city. The loss falls when the player ends their build.
format: 1
name: A full town
packs: [core, drill.yaml]
map:
  grid: |
    f .
  cities:
    A1: {value: 2, home: red}
players:
  red:
    blocks:
      one: {unit: levy, at: A1}
      two: {unit: levy, at: A1}
      three: {unit: levy, at: A1}
      four: {unit: levy, at: A1}
    pool: {spearman: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    build:
      - recruit spearman A1 as pikes
      - lose two
    expect:
      two: eliminated
      pikes: {at: A1, steps: 1}
      A1: {gold: 0}
