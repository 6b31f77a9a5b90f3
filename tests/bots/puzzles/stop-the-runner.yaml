# Blue wins if its runner reaches A1, so red stands in the way.
format: 1
name: stop-the-runner
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    pike: {steps: 4, combat: B2, move: 2, cost: 2}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
rules: {turns: 4}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {blocks: {a: {unit: pike, at: B3}, b: {unit: pike, at: B3}}}
  blue: {blocks: {runner: {unit: levy, at: G1, steps: 2}, fort: {unit: keep, at: G2}}}
objectives:
  through: {text: Reach A1., for: blue, win: runner.hex == A1 and runner.on_map and not A1.contested}
  held: {text: Hold out., for: red, check: game_end, win: 'true'}
