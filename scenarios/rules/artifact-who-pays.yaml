# artifact.item, magic.cost: a caster pays for a spell that it knows and can afford. Otherwise its item does.
format: 1
name: Caster first, then the wand
packs: [core, drill.yaml]
map:
  grid: |
    . .
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1, steps: 2}
    artifacts:
      rod: {artifact: wand, carrier: mage}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage spark roll 6 6 6 6
          - expect: {mage: {steps: 1}, rod: {steps: 3}}
        round 2:
          - cast mage bolt guard roll 6 6 6 6
    expect:
      mage: {steps: 1}
      rod: {steps: 1}
