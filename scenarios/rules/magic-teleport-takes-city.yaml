# magic.move, control.city: an empty enemy city holds no enemy block, so a teleport may take it. A block that has
# moved may still be sent.
format: 1
name: A city from the air
packs: [core, drill.yaml]
map:
  grid: |
    . . ~ .
  cities:
    D1: {value: 2, home: blue, gold: 3}
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: B1}
      walker: {unit: levy, at: A1}
  blue:
    blocks: {}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move walker B1
      - cast mage blink walker D1
      - refuse: move walker C1
        because: move.once
    expect:
      D1: {control: red, gold: 5}
      winner: red
