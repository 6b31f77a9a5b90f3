# regroup.hex: nobody regroups out of another battle, into one, or into an empty enemy city.
format: 1
name: Busy elsewhere
packs: [core, drill.yaml]
map:
  grid: |
    . . . .
     . . . .
  cities:
    A2: {value: 1, home: blue}
players:
  red:
    blocks:
      lancer: {unit: rider, at: A1}
      raider: {unit: levy, at: D1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move lancer B1
      - move raider C1
    combat:
      - at: B1
        round 1:
          - fire lancer roll 1 6 6
        regroup:
          - refuse: regroup raider B1
            because: regroup.hex
          - refuse: regroup lancer C1
            because: regroup.hex
          - refuse: regroup lancer A2
            because: regroup.hex
          - refuse: regroup lancer C2
            because: regroup.hex
          - regroup lancer B2
    expect:
      lancer: {at: B2}
