# Red wins by moving the guard into the pass at D2 at once and staying there, so that the thief never gets through.
format: 1
name: plug-the-pass
content:
  units:
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
    guard: {steps: 4, combat: A4, move: 2, cost: 3}
    thief: {steps: 1, combat: D1, move: 2, cost: 1}
rules: {turns: 6}
map:
  grid: |
    . . . x x . . .
     . . . . . . . .
    . . . x x . . .
  cities: {B1: {value: 1, home: red}, A3: {value: 3, home: blue}}
players:
  red: {blocks: {a: {unit: guard, at: B2}}}
  blue: {blocks: {sneak: {unit: thief, at: G2}, fort: {unit: keep, at: A3}}}
special_rules:
  dawn: {text: Red always moves first., effects: first_player = red}
objectives:
  theft: {text: Blue wins as soon as the thief enters columns A to C., for: blue, check: at_once, win: sneak.on_map and sneak.hex.column <= 3}
  held: {text: Red wins if the game reaches its end., for: red, check: game_end, win: 'true'}
