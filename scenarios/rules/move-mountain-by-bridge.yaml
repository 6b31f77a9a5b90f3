# move.terrain, move.stacking: a bridge opens a mountain as a road does, and a mountain keeps four.
format: 1
name: A bridge to the peak
packs: [core, drill.yaml]
map:
  grid: . m .
  hexsides: {A1-B1: bridge}
players:
  red:
    blocks:
      ant: {unit: levy, at: A1}
      bee: {unit: levy, at: A1}
      cat: {unit: levy, at: A1}
      dog: {unit: levy, at: A1}
      elk: {unit: levy, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: C1}
script:
  - turn: 1
    first: red
    move:
      - move ant B1
      - move bee B1
      - move cat B1
      - move dog B1
      - move elk B1
      - lose elk
      - {refuse: move picket B1, because: move.terrain}
    expect: count(B1.blocks) == 4
