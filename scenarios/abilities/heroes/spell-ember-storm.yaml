# Eight dice that hit on a 3.
format: 1
name: Ember storm
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      ember_storm: {level: 3, figures: {shots: 8, power: 3}}
    units:
      priest: {spells: [ember_storm]}
map:
  grid: . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move monk B1]
    combat:
      - at: B1
        round 1:
          - cast monk ember_storm roll 1 2 3 4 4 5 5 6
    expect: {guard: {steps: 1}}
