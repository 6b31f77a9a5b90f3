format: 1
name: A fixed first player, battles with no round limit, and no wizards
packs: [../rules/drill.yaml, uprising]
rules: {opener: blue}
map:
  grid: . . .
  cities:
    A1: {value: 3, home: red}
players:
  red:
    blocks:
      guard: {unit: levy, at: B1, steps: 1}
    pool: {adept: 1, priest: 1}
  blue:
    blocks:
      rebel: {unit: rider, at: C1}
unscripted: pass
script:
  - turn: 1
    move: [move rebel B1]
    combat:
      - at: B1
        round 7: [fire rebel roll 1 6 6]
    build:
      - {refuse: recruit adept A1, because: uprising.wizards}
      - recruit priest A1
    expect: {order: [blue, red], guard: eliminated}
  - turn: 2
    initiative: {red: [6, 6], blue: [1, 1]}
    expect: {order: [red, blue]}
