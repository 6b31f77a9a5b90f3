# A plain levy heals itself from it, and the chalice pays.
format: 1
name: Healing chalice
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    artifacts:
      healing_chalice: {steps: 2}
    spells:
      draught_of_life: {level: 1, figures: {mended: 2}}
map:
  grid: . . .
players:
  red:
    blocks:
      page: {unit: levy, at: A1, steps: 1}
    artifacts:
      cup: {artifact: healing_chalice, carrier: page}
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
          - cast page draught_of_life page
    expect: {page: {steps: 3}, cup: {steps: 1}}
