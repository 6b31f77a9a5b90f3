# Red wins by walking to the shore at E1, then playing frost and tailwind in one turn to run over the lake to A1.
format: 1
name: frost-and-wind
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
rules: {turns: 4}
map:
  grid: |
    . ~ ~ ~ . . . . .
  cities: {G1: {value: 1, home: red}, I1: {value: 3, home: blue}}
players:
  red: {blocks: {a: {unit: levy, at: G1}}, hand: [frost, tailwind]}
  blue: {blocks: {fort: {unit: keep, at: I1}}}
cards:
  frost: {text: The lake is land for this turn., phase: move, effect: 'set_terrain([B1, C1, D1], clear, lasts=turn)'}
  tailwind: {text: Your blocks move 2 more this turn., phase: move, effects: move += 2 if player == holder}
decks: {weather: {cards: {frost: 1, tailwind: 1}}}
objectives:
  island: {text: Stand at A1., for: red, win: 'friendly(A1, player)'}
