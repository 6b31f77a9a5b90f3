format: 1
name: Gold for each battle won, and for the capital once
packs: [../rules/drill.yaml, spoils]
rules: {capital: C1}
map:
  grid: . . . . .
  cities:
    A1: {value: 1, home: red}
    C1: {value: 2, home: blue}
    E1: {value: 1, home: blue}
players:
  red:
    blocks:
      lancer: {unit: rider, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move lancer B1]
    combat:
      - at: B1
        round 1: [fire lancer roll 1 6 6]
    expect: red.chest == 1 and blue.chest == 0
  - turn: 2
    move: [move lancer C1]
    expect: red.chest == 6
  - turn: 3
    move: [move lancer B1]
    expect: {C1: {control: blue}}
  - turn: 4
    move:
      - move lancer C1
      - expect: red.chest == 6  # The capital has paid already.
    build:
      - {refuse: fund E1 1, because: action.fund}
      - {refuse: fund A1 7, because: action.fund}
      - fund A1 6
    expect: [{A1: {gold: 10}}, red.chest == 0]
