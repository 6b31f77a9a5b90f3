# magic.target, block.castle: a land block is teleported to a mountain only if a road touches it. A castle stays,
# and the spell is still paid for.
format: 1
name: Only where a road climbs
packs: [core, drill.yaml]
map:
  grid: |
    m . . m
  hexsides: {C1-D1: road}
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: B1}
      seer: {unit: sorcerer, at: B1}
      walker: {unit: levy, at: B1}
      tower: {unit: keep, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: cast mage blink walker A1
        because: magic.target
      - cast mage blink walker D1
      - cast seer blink tower C1
    expect:
      walker: {at: D1}
      tower: {at: B1}
      seer: {steps: 3}
