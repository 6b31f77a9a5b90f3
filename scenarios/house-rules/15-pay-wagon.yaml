format: 1
name: A treasure carries gold from a city to the front
packs: [../rules/drill.yaml, pay-wagon]
map:
  grid: . . . . .
  cities:
    A1: {value: 1, home: red, gold: 9}
    E1: {value: 1, home: blue}
players:
  red:
    blocks:
      carter: {unit: levy, at: A1}
      veteran: {unit: spearman, at: C1, steps: 1}
    artifacts:
      wagon: {artifact: pay_wagon, carrier: carter}
  blue: {}
script:
  - turn: 1
    move:
      - {refuse: stow carter 7, because: action.stow}
      - stow carter 5
      - move carter C1
    build:
      - pay carter veteran
      - pay carter veteran
      - {refuse: pay carter veteran, because: action.pay}
    expect: [{veteran: {steps: 3}, A1: {gold: 5}}, wagon.wages == 1]
