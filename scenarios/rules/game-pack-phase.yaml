format: 1
name: Winter comes on the fifth turn alone
packs: [drill.yaml, winter]
map:
  grid: . . . .
  cities: {D1: {value: 1, home: blue}}
players:
  red: {blocks: {fed_one: {unit: levy, at: A1}, hungry: {unit: levy, at: B1}}}
  blue: {blocks: {housed: {unit: levy, at: D1}}}
script:
  - turn: 4
    build:
      - {refuse: forage red A1, because: game.turn}
    expect: {hungry: {steps: 4}}
  - turn: 5
    phases:
      - phase: winter
        orders: [forage red A1, {refuse: forage red B1, because: action.forage}]
    expect: {fed_one: {steps: 4}, hungry: {steps: 3}, housed: {steps: 4}}
