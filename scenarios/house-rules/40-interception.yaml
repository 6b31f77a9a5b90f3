format: 1
name: One stack fails to intercept and may not try again; another stops a raid short of its city
packs: [../rules/drill.yaml, interception]
map:
  grid: |
    . . . . .
     . . . . .
    . . . . .
  cities: {A1: {value: 1, home: red}, D1: {value: 1, home: blue}, E3: {value: 1, home: blue}}
players:
  red:
    blocks:
      lancer: {unit: rider, at: A1}
      archer: {unit: bowman, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: A2}
      guard: {unit: spearman, at: C2, count: 2}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move lancer B1 C1 D1
      - intercept A2 roll 1 1
      - intercept C2 roll 4 4
      - expect: {lancer: {at: C1}, guard-1: {at: C1}, guard-2: {at: C1}, D1: {control: blue}}
      - expect: lancer.camp == attacker and lancer.entered_from == B1
      - move archer B1
      - refuse: intercept A2
    combat:
      - at: C1
        round 2: [retreat lancer B1]
    expect: {lancer: {at: B1}, picket: {at: A2}}
