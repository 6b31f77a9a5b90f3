format: 1
name: Another army's blocks cost one more each, with one wizard at most
packs: [../rules/drill.yaml, hirelings]
rules: {hireling_armies: [coven]}
content:
  armies:
    militia: {blocks: {levy: 3, sorcerer: 1}}
    coven: {blocks: {spearman: 2, adept: 2}}
map:
  grid: . . .
  cities:
    A1: {value: 3, home: red}
    C1: {value: 1, home: blue}
players:
  red: {army: militia, budget: 25}
  blue:
    army: coven
    blocks:
      grunt: {unit: spearman, at: C1}
setup:
  - raise levy A1 4
  - expect: red.budget == 21
  - raise spearman A1 4 as sellsword
  - expect: red.budget == 12  # Four steps at 2, and the fee once.
  - raise sorcerer A1 1  # The army's own wizard does not count.
  - raise adept A1 1
  - expect: red.budget == 7
  - {refuse: raise adept A1 1, because: hirelings.wizard}
script:
  - turn: 1
    build:
      - disband sellsword
      - {refuse: recruit spearman A1, because: build.pool}
      - recruit levy A1
    expect: blue.pool == [spearman, adept]
