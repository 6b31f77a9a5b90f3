format: 1
name: An army disbands when its castle falls, and two castles win
packs: [../rules/drill.yaml, two-armies]
content:
  units:
    tower: {extends: keep}
    fort: {extends: keep}
    hold: {extends: keep}
  armies:
    hill: {blocks: {keep: 1, rider: 2}}
    dale: {blocks: {tower: 1, bowman: 1}}
    fen: {blocks: {fort: 1, levy: 3}}
    moor: {blocks: {hold: 2, spearman: 2}}
map:
  grid: |
    . . . .
     . . . .
  cities:
    D2: {value: 3, home: blue}
players:
  red:
    army: [hill, dale]
    blocks:
      hill_keep: {unit: keep, at: A1}
      dale_tower: {unit: tower, at: A2}
      lancer: {unit: rider, at: A1}
  blue:
    army: [fen, moor]
    blocks:
      fen_fort: {unit: fort, at: B1, steps: 1}
      fen_levy: {unit: levy, at: D2}
      moor_hold: {unit: hold, at: D1, steps: 1}
      moor_pike: {unit: spearman, at: D2}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move lancer B1]
    combat:
      - at: B1
        round 1: [fire lancer roll 1 6 6]
    build:
      - {refuse: recruit levy D2, because: castles.broken}
      - {refuse: disband moor_hold, because: castles.stands}
      - {refuse: recruit hold D2, because: castles.one}
      - recruit spearman D2
    expect: {fen_levy: eliminated, moor_pike: {at: D2}, winner: none}
  - turn: 11  # There is no last turn.
    first: red
    move: [move lancer C1 D1]
    combat:
      - at: D1
        round 1: [fire lancer roll 1 6 6]
    expect: [{winner: red}, ending == "castles_destroyed"]
