# build.pool, build.henge: a block lost in battle can be recruited in the same turn. A henge heals before anything
# is built.
format: 1
name: Raised again
packs: [core, drill.yaml]
map:
  grid: |
    . . .
  cities:
    A1: {value: 3, home: red}
  sites: {A1: henge}
players:
  red:
    blocks:
      raider: {unit: levy, at: A1, steps: 1}
      mage: {unit: sorcerer, at: A1, steps: 3}
  blue:
    blocks:
      archer: {unit: bowman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
    combat:
      - at: B1
        round 1:
          - fire archer roll 1 6 6
    build:
      - refuse: build mage
        because: build.steps
      - recruit levy A1 as heir
      - build heir 2
      - refuse: build heir
        because: build.gold
    expect:
      heir: {steps: 3}
      mage: {steps: 4}
      A1: {gold: 0}
