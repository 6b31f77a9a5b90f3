format: 1
name: A card matched, the lead seized, and the attackers routed
packs: [../rules/drill.yaml, battle-cards]
rules: {turns: 3}
map:
  grid: |
    . . . .
     . . . .
  cities: {A1: {value: 2, home: red}, D2: {value: 2, home: blue}}
players:
  red: {blocks: {lancer: {unit: rider, at: B1, steps: 3, count: 2}}}
  blue: {blocks: {picket: {unit: levy, at: C1, steps: 3, count: 2}}}
script:
  - turn: 1
    first: red
    start: [stack: {tactics: [frontal, probe, frontal, flank]}]
    move: [move lancer-1 C1, move lancer-2 C1]
    combat:
      - at: C1
        round 1: [choose frontal, choose frontal, choose true roll 2]
        round 2: [expect: leader == blue, choose flank, retreat lancer-1 B1, retreat lancer-2 B1]
    expect:
      - {lancer-1: {at: B1, steps: 2}, picket-1: {at: C1, steps: 3}}
      - count(tactics.pile) == 29
