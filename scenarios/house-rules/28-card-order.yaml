format: 1
name: Cards give the turn order, and each is shown only as its turn comes
packs: [../rules/drill.yaml, card-order]
map:
  grid: . . . . . .
players:
  red: {blocks: {lancer: {unit: rider, at: A1}}}
  blue: {blocks: {picket: {unit: levy, at: C1}}}
  green: {blocks: {scout: {unit: rider, at: F1}}}
script:
  - turn: 1
    phases:
      - phase: initiative
        orders: [stack: {lots: [six, four, ace]}]
    move:
      - expect: {order: [green, red, blue], green: {table: [ace]}, blue: {hand: [four]}}
      - move scout E1
      - move picket D1
      - expect: {order: [green, blue, red], blue: {table: [four]}, red: {hand: [six]}}
      - move lancer B1
  - turn: 2
    phases:
      - phase: initiative
        orders: [stack: {lots: [three, seven, two]}]  # Dealt in last turn's order.
    expect: {order: [red, green, blue]}
