format: 1
name: A field battle ends in a siege; the city is starved, and then stormed
packs: [../rules/drill.yaml, sieges]
map:
  grid: |
    . . .
     . . .
  cities: {A1: {value: 1, home: red}, B1: {value: 1, home: blue}, C2: {value: 1, home: blue}}
players:
  red:
    blocks:
      lancer: {unit: rider, at: A1}
      archer: {unit: bowman, at: A1}
      pike: {unit: spearman, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
      warden: {unit: spearman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move lancer B1, move archer B1, move pike B1]
    combat:
      - choose warden
      - roll 2
      - at: B1
        round 1: [fire archer roll 1 1 1]
    expect: {picket: eliminated, warden: {at: B1, steps: 3}, B1: {control: blue}}
  - turn: 2
    first: red
    combat: [choose warden, choose none, roll 3]
    expect: warden.sheltering and warden.steps == 2
  - turn: 3
    first: red
    combat:
      - choose warden
      - choose lancer archer
      - at: B1
        round 1:
          - fire archer roll 1 1 1
          - expect: pike.in_reserve and warden.steps == 1 and warden.partial_hits == 1
        round 2:
          - {refuse: retreat warden C1, because: siege.walls}
          - fire lancer roll 1 6 6
    expect: {warden: eliminated, B1: {control: red}}
