# sea.port: a port taken during this move phase cannot be sailed to until the next. An ally's port can.
format: 1
name: Not yet ours
packs: [core, drill.yaml]
map:
  grid: |
    c ~ c .
     c ~ ~ ~
  cities:
    A1: {value: 3, home: red, port: true}
    C1: {value: 3, port: true}
    A2: {value: 1, home: green, port: true}
players:
  red:
    team: west
    blocks:
      walker: {unit: levy, at: D1}
      sailor: {unit: levy, at: A1}
      mate: {unit: levy, at: A1}
      mage: {unit: sorcerer, at: A1}
  green:
    team: west
    blocks: {}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move walker C1
      - refuse: sail sailor C1
        because: sea.port
      - sail mate A2
      - refuse: move mate A1
        because: move.once
      - cast mage mend sailor
      - refuse: sail mage A2
        because: magic.move
  - turn: 2
    first: red
    move:
      - sail sailor C1
    expect:
      sailor: {at: C1}
      mate: {at: A2}
