format: 1
name: Three formations act as their chits are drawn
packs: [chit-pull]
rules: {turns: 3}
map:
  grid: |
    . . . . .
     . . . . .
    . . . . .
  cities: {A1: {value: 2, home: red}, E3: {value: 2, home: blue}, C3: {value: 1}}
content:
  units:
    highlander: {steps: 3, combat: C2, move: 2, cost: 1, traits: [north]}
    lowlander: {steps: 3, combat: C2, move: 2, cost: 1, traits: [south]}
    sentry: {steps: 1, combat: C2, move: 2, cost: 1, traits: [guards]}
players:
  red: {blocks: {van: {unit: highlander, at: A1}, rear: {unit: lowlander, at: A3}}}
  blue: {blocks: {picket: {unit: sentry, at: D1}, watch: {unit: sentry, at: E3}}}
script:
  - turn: 1
    start: [stack: {cup: [south_chit, guards_chit, north_chit]}]
    phases:
      - {phase: move, player: red, orders: [{refuse: move van B1, because: chit.idle}, move rear B3]}
      - {phase: move, player: blue, orders: [move picket C1]}
      - {phase: move, player: red, orders: [{refuse: move rear C3, because: chit.idle}, move van C1]}
      - {phase: combat, player: red, time: 2, battles: [{at: C1, round 1: [fire picket roll 6, fire van roll 1 6 6]}]}
    expect: [{picket: eliminated}, not any(cup.pile)]
