# A plain levy routs a weak enemy with it, and the horn pays.
format: 1
name: Horn of dread
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    artifacts:
      horn_of_dread: {steps: 2}
    spells:
      dread_blast: {level: 1, figures: {nerve: 2}}
map:
  grid: . . .
players:
  red:
    blocks:
      page: {unit: levy, at: A1}
    artifacts:
      horn: {artifact: horn_of_dread, carrier: page}
  blue:
    blocks:
      guard: {unit: levy, at: B1, steps: 2}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move page B1]
    combat:
      - at: B1
        round 1:
          - cast page dread_blast guard
    expect: {guard: {at: C1}, page: {at: B1, steps: 4}, horn: {steps: 1}}
