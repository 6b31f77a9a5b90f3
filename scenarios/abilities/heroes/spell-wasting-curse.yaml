# The victim loses a step as each round ends, until only one is left.
format: 1
name: Wasting curse
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      wasting_curse: {level: 2, figures: {decay: 1}}
    units:
      priest: {spells: [wasting_curse]}
map:
  grid: . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1, steps: 3}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move monk B1]
    combat:
      - at: B1
        round 1:
          - cast monk wasting_curse guard
        round 2:
          - pass monk
          - expect: {guard: {steps: 2}}
    expect: {guard: {at: B1, steps: 1}}
