# A plain levy casts a dart from it, which leaves too little for a storm.
format: 1
name: Ember wand
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    artifacts:
      ember_wand: {steps: 3}
    spells:
      ember_dart: {level: 1, figures: {shots: 3, power: 3}}
      ember_storm: {level: 3, figures: {shots: 8, power: 3}}
map:
  grid: . . .
players:
  red:
    blocks:
      page: {unit: levy, at: A1}
    artifacts:
      rod: {artifact: ember_wand, carrier: page}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move page B1]
    combat:
      - at: B1
        round 1:
          - cast page ember_dart guard roll 1 6 6
        round 2:
          - refuse: cast page ember_storm
            because: artifact.item
    expect: {guard: {steps: 3}, page: {steps: 4}, rod: {steps: 2}}
