format: 1
name: The tide takes a block that lingers on the flats
packs: [../rules/drill.yaml, tides]
rules: {flats: B1}
map:
  grid: . c . .
  cities: {A1: {value: 1, home: red}, D1: {value: 1, home: blue}}
players:
  red: {blocks: {wader: {unit: levy, at: B1}, lancer: {unit: rider, at: A1}}}
  blue: {}
script:
  - turn: 2
    expect: {wader: {at: B1}}
  - turn: 3
    move:
      - {refuse: move lancer B1, because: move.terrain}
    expect: {wader: eliminated}
  - turn: 4
    move: [move lancer B1]
