# A hit with the axe heals its wielder. A hit without it does not.
format: 1
name: Thirsting axe
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    artifacts:
      thirsting_axe: {steps: 3, combat: C3, figures: {draught: 1}}
map:
  grid: . . .
players:
  red:
    blocks:
      page: {unit: levy, at: A1, steps: 2}
    artifacts:
      axe: {artifact: thirsting_axe, carrier: page}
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
          - wield page
          - fire page roll 3 4
        round 2:
          - fire page roll 1 6 6
    expect: {guard: {steps: 2}, page: {steps: 3}}
