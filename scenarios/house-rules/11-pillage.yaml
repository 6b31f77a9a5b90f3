format: 1
name: Cities earn nothing, and an enemy city is pillaged for steps
packs: [../rules/drill.yaml, pillage]
map:
  grid: . . .
  cities:
    A1: {value: 3, home: red}
    B1: {value: 2, home: blue}
    C1: {value: 1, home: blue}
players:
  red:
    blocks:
      ann: {unit: spearman, at: A1, steps: 1}
      bob: {unit: spearman, at: A1, steps: 1}
      cy: {unit: spearman, at: A1, steps: 1}
  blue: {}
script:
  - turn: 1
    move: [move ann B1, move bob B1]
    build:
      - {refuse: pillage cy, because: action.pillage}  # At home.
      - pillage ann
      - {refuse: pillage bob, because: action.pillage}  # Once a turn for each city.
    expect: {ann: {steps: 3}, A1: {gold: 0}, B1: {gold: 0}}
  - turn: 2
    build: [pillage bob]
    expect: {bob: {steps: 3}}
