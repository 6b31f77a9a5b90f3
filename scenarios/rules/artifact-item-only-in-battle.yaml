# artifact.item: an item pays for no spell outside battle, even one of the move phase.
format: 1
name: A charm is for battle
packs: [core, drill.yaml]
content:
  artifacts:
    charm: {kind: item, steps: 2, spells: [mend]}
map:
  grid: . . .
players:
  red:
    blocks:
      bearer: {unit: levy, at: A1, steps: 1}
    artifacts:
      locket: {artifact: charm, carrier: bearer}
  blue:
    blocks:
      picket: {unit: levy, at: C1}
script:
  - turn: 1
    first: red
    move:
      - {refuse: cast bearer mend bearer, because: artifact.item}
