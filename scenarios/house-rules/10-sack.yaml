format: 1
name: A captured city pays once and is gone
packs: [../rules/drill.yaml, sack]
map:
  grid: . . . .
  cities:
    A1: {value: 1, home: red}
    B1: {name: Oakhall, value: 2, home: blue, gold: 3}
    D1: {value: 1, home: blue}
players:
  red:
    blocks:
      raider: {unit: rider, at: A1, steps: 2}
  blue: {}
script:
  - turn: 1
    move: [move raider B1]
    build:
      - {refuse: build raider, because: build.city}
    expect: red.chest == 7 and not B1.city and blue.score == 1
  - turn: 2
    move: [move raider A1]
  - turn: 3
    move: [move raider B1]
    expect: red.chest == 7 and A1.city
