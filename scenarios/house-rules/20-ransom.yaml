format: 1
name: A king is taken prisoner, and ransomed
packs: [../rules/drill.yaml, ransom]
content:
  units:
    king: {extends: levy, traits: [royal]}
map:
  grid: . . . .
  cities:
    A1: {value: 1, home: red}
    D1: {value: 2, home: blue}
players:
  red:
    blocks:
      lancer: {unit: rider, at: A1}
  blue:
    blocks:
      osric: {unit: king, at: B1, steps: 2}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move lancer B1]
    combat:
      - at: B1
        round 1: [fire lancer roll 1 1 1]
    build:
      - {refuse: ransom D1 osric, because: action.ransom}
    expect: {osric: waiting, lancer: {at: B1}, red: {score: 4}}
  - turn: 2
    build: [ransom D1 osric]
    expect: {osric: {at: D1, steps: 1}, red: {score: 1}, A1: {gold: 6}, D1: {gold: 0}}
