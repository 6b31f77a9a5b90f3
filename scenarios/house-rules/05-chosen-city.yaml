format: 1
name: Fixed blocks and a budget, set up in turn in a city of each side's choice
packs: [../rules/drill.yaml, chosen-city]
map:
  grid: . . . . .
  cities:
    A1: {value: 2}
    C1: {value: 3}
    E1: {value: 1}
  regions:
    towns: [A1, C1, E1]
players:
  red:
    ground: towns
    budget: 6
    pool: {levy: 3}
    blocks:
      captain: {unit: rider, deploy: true}
  blue:
    ground: towns
    budget: 4
    pool: {spearman: 2}
    blocks:
      chief: {unit: bowman, deploy: true}
setup:
  - deploy captain C1
  - {refuse: raise levy A1 4, because: setup.one_city}
  - raise levy C1 4
  - {refuse: raise levy C1 3, because: setup.budget}
  - done red
  - {refuse: deploy chief C1, because: setup.cities}  # Blue has seen red's choice.
  - raise spearman E1 2
  - {refuse: deploy chief A1, because: setup.one_city}
  - deploy chief E1
script:
  - turn: 1
    expect: C1.home == red and E1.home == blue and A1.home == none
