format: 1
name: An order drawn by lot comes out one player at a time
packs: [drill.yaml, secret-order]
map:
  grid: . . . . . .
players:
  red: {blocks: {r: {unit: levy, at: A1}}}
  blue: {blocks: {b: {unit: levy, at: C1}}}
  green: {blocks: {g: {unit: levy, at: E1}}}
script:
  - turn: 1
    phases:
      - {phase: initiative, orders: [roll 3 2 1]}
    start:
      - expect: {order: [red, blue, green]}
    move:
      - move g F1
      - expect: {order: [green, red, blue]}
      - move b D1
      - move r B1
    expect: {order: [green, blue, red]}
