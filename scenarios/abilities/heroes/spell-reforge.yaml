# A worn wand regains two steps.
format: 1
name: Reforge
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      reforge: {level: 1, figures: {mended: 2}}
    units:
      priest: {spells: [reforge]}
map:
  grid: . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
      page: {unit: levy, at: A1}
    artifacts:
      rod: {artifact: wand, carrier: page, steps: 1}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [cast monk reforge page]
    expect: {rod: {steps: 3}, monk: {steps: 2}}
