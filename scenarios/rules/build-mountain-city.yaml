# build.city: a plain land block is recruited in a mountain city only if a road touches it. Mountainfolk need
# none.
format: 1
name: A town above the road
packs: [core, drill.yaml]
map:
  grid: |
    m . m
  cities:
    A1: {value: 3, home: red}
    C1: {value: 3, home: red}
  hexsides: {B1-C1: road}
players:
  red:
    blocks: {}
    pool: {levy: 2, climber: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    build:
      - refuse: recruit levy A1 as lowlander
        because: build.city
      - recruit climber A1 as highlander
      - recruit levy C1 as militia
    expect:
      highlander: {at: A1}
      militia: {at: C1}
