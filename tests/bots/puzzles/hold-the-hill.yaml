# Red holds the hill for three turns running, and then carries the news home.
format: 1
name: hold-the-hill
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
rules: {turns: 9}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {blocks: {a: {unit: levy, at: C2}}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
variables: {run: {start: 0}, told: {type: flag}}
special_rules:
  hill:
    text: After three turns running on A1, the news may be taken to F3.
    effects: |
      on turn_end { if friendly(A1, red) { run += 1 } else if run < 3 { run = 0 } }
      on arrive if hex == F3 and run >= 3 { told = true }
objectives:
  news: {text: Bring the news., for: red, win: told}
