# magic.dispel: once one enemy has tried and failed, an ally of theirs gets no try.
format: 1
name: One try a spell
packs: [core, drill.yaml]
map:
  grid: . .
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1}
  blue:
    team: west
    blocks:
      first: {unit: adept, at: B1}
  green:
    seat: automatic
    team: west
    blocks:
      second: {unit: adept, at: B1, steps: 3}
unscripted: pass
special_rules:
  eager: {effects: prefer dispel by 1}
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage spark roll 6 6 6 6
          - dispel first roll 1
    expect:
      first: {steps: 3}
      second: {steps: 3}
