format: 1
name: The higher card goes first, and says how much may be done
packs: [../rules/drill.yaml, card-play]
map:
  grid: . . . . . .
  cities: {A1: {value: 3, home: red}, F1: {value: 3, home: blue}}
players:
  red:
    blocks:
      militia: {unit: levy, at: A1, steps: 1}
      lancer: {unit: rider, at: B1}
      squire: {unit: rider, at: B1}
  blue:
    blocks: {guard: {unit: levy, at: F1, steps: 1}, picket: {unit: levy, at: E1}}
script:
  - turn: 1
    phases:
      - phase: deal
        orders: [stack: {commands: [one, three, three, two, two, two, relief, truce, one, one]}]
      - {phase: initiative, orders: [choose one as red, choose two as blue]}
    move:
      - expect: {order: [blue, red]}
      - move lancer C1
      - move squire C1
      - {refuse: move militia B1, because: cards.groups}
    build:
      - {refuse: build militia 2, because: cards.steps}
      - build militia 1
    expect: {red: {hand: [three, three, two, two], table: []}}
  - turn: 2
    phases:
      - {phase: initiative, orders: [choose three as red, choose relief as blue]}
    move:
      - choose guard
      - {refuse: move picket D1, because: cards.groups}
    expect: {order: [blue, red], guard: {steps: 3}}
  - turn: 3
    phases:
      - {phase: initiative, orders: [choose truce as blue]}
    move:
      - {refuse: move lancer E1, because: cards.truce}
