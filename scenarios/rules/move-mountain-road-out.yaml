# move.terrain: a land block that came up a mountain by road need not leave by it, but cannot go back up without
# it.
format: 1
name: Down the far side
packs: [core, drill.yaml]
map:
  grid: |
    . m .
  hexsides: {A1-B1: road}
players:
  red:
    blocks:
      walker: {unit: levy, at: A1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move walker B1 C1
  - turn: 2
    first: red
    move:
      - refuse: move walker B1
        because: move.terrain
    expect:
      walker: {at: C1}
