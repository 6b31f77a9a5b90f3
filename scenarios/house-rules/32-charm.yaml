format: 1
name: A dragon fails to charm, then succeeds, and its victim dies with the battle
packs: [../rules/drill.yaml, charm]
content:
  units:
    wyrm: {steps: 4, combat: A3, move: 3, cost: 6, traits: [charmer]}
map:
  grid: . . . .
  cities: {A1: {value: 1, home: red}, D1: {value: 1, home: blue}}
players:
  red: {blocks: {smoulder: {unit: wyrm, at: A1}}}
  blue:
    blocks:
      pike: {unit: spearman, at: B1, steps: 2}
      picket: {unit: levy, at: B1, steps: 2}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move smoulder B1]
    combat:
      - at: B1
        round 1:
          - charm smoulder pike roll 2 1 2 6
          - expect: smoulder.steps == 2
        round 2:
          - charm smoulder pike roll 3
          - expect: pike.owner == red and pike.true_owner == blue
          - {refuse: retreat pike A1, because: charm.bound}
          - fire pike roll 1 1
    expect: pike in blue.fallen and spearman in blue.pool and spearman not in red.pool
