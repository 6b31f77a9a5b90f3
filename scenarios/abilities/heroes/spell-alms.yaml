# It raises gold in a conquered city, and not at home.
format: 1
name: Alms
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      alms: {level: 1, figures: {gift: 3}}
    units:
      priest: {spells: [alms]}
map:
  grid: . . .
  cities: {A1: {value: 1, home: red}, B1: {value: 1, home: blue}}
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
      friar: {unit: priest, at: B1}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: cast monk alms
        because: magic.when
      - cast friar alms
      - expect: {B1: {gold: 3}}
