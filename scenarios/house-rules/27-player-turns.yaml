format: 1
name: Red moves, fights and builds before blue stirs
packs: [../rules/drill.yaml, player-turns]
map:
  grid: . . . .
  cities: {A1: {value: 2, home: red}, D1: {value: 2, home: blue}}
rules: {turns: 2}
players:
  red: {blocks: {lancer: {unit: rider, at: B1}, militia: {unit: levy, at: A1, steps: 1}}}
  blue: {blocks: {picket: {unit: levy, at: C1, steps: 1}, guard: {unit: levy, at: D1, steps: 1}}}
unscripted: pass
script:
  - turn: 1
    phases:
      - {phase: move, player: red, orders: [move lancer C1]}
      - phase: combat
        player: red
        battles: [{at: C1, round 1: [fire lancer roll 1 6 6]}]
      - phase: build
        player: red
        orders: [build militia 1, {expect: {A1: {gold: 1}, D1: {gold: 0}}}]
      - {phase: move, player: blue, orders: [move guard C1]}
      - phase: combat
        player: blue
        battles: [{at: C1, round 2: [retreat guard D1]}]
      - {phase: build, player: blue, orders: [build guard 2]}
    expect: [{guard: {steps: 3}, A1: {gold: 1}}, moon == new, not game_over]
  - turn: 2
    expect: [{order: [red, blue]}, moon == waxing, game_over]
