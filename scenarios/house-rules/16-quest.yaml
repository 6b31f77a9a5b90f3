format: 1
name: Search for an artifact, and carry it home
packs: [../rules/drill.yaml, quest]
rules: {hiding_places: [C1]}
map:
  grid: . . . . .
  cities:
    A1: {value: 1, home: red}
    E1: {value: 1, home: blue}
players:
  red:
    blocks:
      seeker: {unit: levy, at: C1}
      mate: {unit: levy, at: C1}
      stray: {unit: levy, at: B1}
  blue: {}
script:
  - turn: 1
    move:
      - {refuse: search stray, because: action.search}
      - search seeker roll 4 5
      - refuse: move seeker B1  # Searching took its move.
    expect: not any(artifacts)
  - turn: 2
    move:
      - search seeker roll 4 6
      - {refuse: search mate, because: action.search}  # There is only one.
    expect: [seeker.artifact.kind == relic, {winner: none}]
  - turn: 3
    move: [move seeker A1]
    expect: [{winner: red}, ending == "relic_home"]
