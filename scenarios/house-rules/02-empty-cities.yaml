format: 1
name: A city left empty turns neutral and earns nothing
packs: [../rules/drill.yaml, empty-cities]
map:
  grid: . . . . .
  cities:
    A1: {value: 2, home: red}
    C1: {value: 1, home: red}
    E1: {value: 1, home: blue}
players:
  red:
    blocks:
      guard: {unit: levy, at: A1}
  blue:
    blocks:
      grunt: {unit: levy, at: E1}
script:
  - turn: 1
    expect: {A1: {control: red, gold: 2}, C1: {control: none, gold: 0}}
  - turn: 2
    move: [move guard C1]
    expect: {A1: {control: none, gold: 2}, C1: {control: red, gold: 1}}
