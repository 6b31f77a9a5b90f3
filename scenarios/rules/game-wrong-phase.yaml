# game.turn: an order in the wrong phase cites magic.phase, build.merge or artifact.give if it can, and
# block.castle before them all.
format: 1
name: Everything in its season
packs: [core, drill.yaml]
map:
  grid: |
    . . .
  cities:
    A1: {value: 3, home: red, gold: 5}
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1}
      guard: {unit: levy, at: A1, steps: 1}
      sentry: {unit: levy, at: A1, steps: 1}
      tower: {unit: keep, at: A1}
    artifacts:
      blade: {artifact: sword, carrier: guard}
    pool: {levy: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: merge guard sentry
        because: build.merge
      - refuse: build guard
        because: game.turn
      - refuse: recruit levy A1 as extra
        because: game.turn
      - refuse: fire guard
        because: game.turn
      - refuse: regroup guard B1
        because: game.turn
      - refuse: retreat tower B1
        because: block.castle
    build:
      - refuse: move guard B1
        because: game.turn
      - refuse: cast mage mend guard
        because: magic.phase
      - refuse: drop blade
        because: artifact.give
      - refuse: move tower B1
        because: block.castle
    expect:
      A1: {gold: 8}
