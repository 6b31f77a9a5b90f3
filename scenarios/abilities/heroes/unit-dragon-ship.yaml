# Taking blue's city yields 2 gold besides its income. The city that was nobody's yields none.
format: 1
name: Dragon ship
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      dragon_ship: {steps: 3, combat: B3, move: 3, figures: {loot: 2}}
map:
  grid: c ~ c .
  cities: {A1: {value: 1, home: blue}, C1: {value: 1}}
players:
  red:
    blocks:
      first_ship: {unit: dragon_ship, at: B1}
      second_ship: {unit: dragon_ship, at: B1}
  blue:
    blocks:
      guard: {unit: levy, at: D1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move first_ship A1
      - move second_ship C1
    expect:
      A1: {control: red, gold: 3}
      C1: {control: red, gold: 1}
