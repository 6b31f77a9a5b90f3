# The queen goes round the mines to the far corner.
format: 1
name: minefield
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
rules: {turns: 6}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
  regions: {mined: [D1, D2, B2]}
players:
  red: {blocks: {queen: {unit: levy, at: A2}}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
special_rules:
  mines:
    text: Whoever enters a mined hex is lost.
    effects: on approach if hex in mined { halt(block); eliminate(block) }
objectives:
  safe: {text: Bring the queen to F2., for: red, win: queen.hex == F2 and queen.on_map}
  slain: {text: Keep her alive., for: red, lose: queen.eliminated}
