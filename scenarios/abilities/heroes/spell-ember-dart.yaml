# All its hits fall on the chosen block, though another is stronger.
format: 1
name: Ember dart
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      ember_dart: {level: 1, figures: {shots: 3, power: 3}}
    units:
      priest: {spells: [ember_dart]}
map:
  grid: . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      picket: {unit: levy, at: B1, steps: 3}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move monk B1]
    combat:
      - at: B1
        round 1:
          - cast monk ember_dart picket roll 1 3 4
    expect: {guard: {steps: 4}, picket: {steps: 1}}
