# magic.castle, magic.cost: healing a caster that has just spent its last step is legal, as is a bolt at a one-
# step castle. Neither does anything.
format: 1
name: Wasted words
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1}
      monk: {unit: priest, at: A1, steps: 1}
  blue:
    blocks:
      tower: {unit: keep, at: B1, steps: 1}
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - cast monk mend monk
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage bolt tower roll 1 1 1 1
    expect:
      monk: eliminated
      tower: {at: B1, steps: 1}
      guard: {steps: 4}
      mage: {steps: 2}
