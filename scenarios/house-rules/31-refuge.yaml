format: 1
name: Two wizards vanish out of turn; one comes back with its wand, and one falls with its city
packs: [../rules/drill.yaml, refuge]
map:
  grid: |
    . . . . .
     . . . . .
  cities: {A1: {value: 1, home: red}, D1: {value: 1, home: blue}, E2: {value: 1, home: blue}}
players:
  red:
    blocks:
      lancer: {unit: rider, at: A1}
      archer: {unit: bowman, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 2}
      sage: {unit: adept, at: B1}
      hermit: {unit: adept, at: A2}
      watch: {unit: levy, at: D1, steps: 1}
    artifacts:
      rod: {artifact: wand, carrier: sage}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move lancer B1
      - vanish hermit D1
      - move archer B1
    combat:
      - at: B1
        round 1:
          - fire archer roll 1 1 6
          - vanish sage E2
          - fire lancer roll 1 1 1
    expect: {picket: eliminated, sage: {at: E2, steps: 2}, hermit: {at: D1}}
  - turn: 2
    first: red
    move:
      - move lancer C1 D1
      - {refuse: move sage E1, because: combat.aside}
      - reappear sage
      - expect: sage.artifact == rod and not sage.sheltering
    combat:
      - at: D1
        round 1:
          - fire lancer roll 1 6 6
          - expect: watch.eliminated
    expect: {hermit: eliminated, D1: {control: red}}
