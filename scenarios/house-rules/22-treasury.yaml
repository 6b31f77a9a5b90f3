format: 1
name: One treasury for each player, and tribute between allies
packs: [../rules/drill.yaml, treasury]
map:
  grid: . . . .
  cities:
    A1: {value: 3, home: red}
    B1: {value: 2, home: red}
    C1: {value: 1, home: green}
    D1: {value: 1, home: blue}
players:
  red:
    team: west
    pool: {bowman: 1}
  green: {team: west}
  blue: {}
script:
  - turn: 1
    build:
      - {refuse: recruit bowman B1, because: build.gold}
      - fund B1 4
      - recruit bowman B1
      - {refuse: tribute red blue 1, because: action.tribute}
      - tribute red green 1
    expect: red.chest == 0 and green.chest == 2 and blue.chest == 1
