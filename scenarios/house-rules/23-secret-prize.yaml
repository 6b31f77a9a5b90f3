format: 1
name: Each player is after a city that the other does not know
packs: [../rules/drill.yaml, secret-prize]
map:
  grid: . . . .
  cities: {A1: {value: 1, home: red}, B1: {value: 1}, C1: {value: 1}, D1: {value: 1, home: blue}}
players:
  red: {blocks: {lancer: {unit: rider, at: A1}}}
  blue: {blocks: {guard: {unit: levy, at: D1}}}
setup: [roll 2 1]
script:
  - turn: 1
    first: red
    move: [move lancer B1]
    expect: [red.prize == C1 and blue.prize == A1, {winner: none}]
  - turn: 2
    first: red
    move: [move lancer C1]
    expect: {winner: red}
