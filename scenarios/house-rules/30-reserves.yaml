format: 1
name: Reserves sit out round 1, and attack once the first defenders have fallen
packs: [../rules/drill.yaml, reserves]
map:
  grid: |
    . . . .
     . . . .
  cities: {A1: {value: 1, home: red}, D1: {value: 1, home: blue}}
players:
  red:
    blocks:
      lancer: {unit: rider, at: A1}
      flanker: {unit: spearman, at: A2}
    artifacts:
      blade: {artifact: sword, carrier: flanker}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
      relief: {unit: spearman, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move lancer B1, move flanker B1, move relief B1]
    combat:
      - at: B1
        round 1:
          - expect: flanker.in_reserve and relief.in_reserve and not sees(red, relief)
          - {refuse: wield flanker, because: combat.aside}
          - fire lancer roll 1 1 1
        round 2:
          - expect: lancer.camp == defender and relief.camp == attacker and relief.steps == 4
          - expect: sees(red, relief) and flanker.artifact == blade
        round 4:
          - {refuse: retreat relief A1, because: retreat.hex}
          - {refuse: retreat relief A2, because: retreat.route}
          - retreat relief C1
    expect: {picket: eliminated, lancer: {at: B1}, flanker: {at: B1}, relief: {at: C1, steps: 4}}
