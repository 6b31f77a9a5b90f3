# A C1 shoots as an A2, and so before the defending B2.
format: 1
name: Yew longbow
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    artifacts:
      yew_longbow: {steps: 2, combat: A2}
map:
  grid: . . .
players:
  red:
    blocks:
      page: {unit: levy, at: A1}
    artifacts:
      bow: {artifact: yew_longbow, carrier: page}
  blue:
    blocks:
      guard: {unit: spearman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move page B1]
    combat:
      - at: B1
        round 1:
          - wield page
          - fire page roll 2 3 4 5
          - fire guard roll 6 6 6
    expect: {guard: {steps: 3}, bow: {steps: 1}}
