format: 1
name: Secret bids for a role and the initiative, and both are lost
packs: [../rules/drill.yaml, bidding]
rules: {standard_bearer: champion, turns: 2}
content:
  armies:
    militia: {blocks: {levy: 3, spearman: 2}}
map:
  grid: . . .
  cities: {A1: {value: 2, home: red}, C1: {value: 2, home: blue}}
players:
  red: {army: militia, budget: 12}
  blue: {army: militia, budget: 12}
setup:
  - {refuse: choose 13 as blue, because: effect.choose}
  - choose 5 as blue
  - expect: blue.budget == 12 and claimant == none  # Nothing happens until both are in.
  - choose 3 as red
  - expect: claimant == blue and red.budget == 9 and blue.budget == 7
  - raise spearman A1 4
  - {refuse: raise spearman C1 4, because: setup.budget}
  - raise levy C1 4
script:
  - turn: 1
    expect: [{order: [blue, red]}, "[b.unit for b in blue.blocks] == [champion, levy]"]
  - turn: 2
    initiative: {red: [6, 6], blue: [1, 1]}
    expect: {order: [red, blue]}
