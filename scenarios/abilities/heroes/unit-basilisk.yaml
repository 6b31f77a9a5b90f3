# Its enemy must stay until round 3. Its friend leaves in round 2 as usual.
format: 1
name: Basilisk
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      basilisk: {steps: 4, combat: B2, move: 2, figures: {release: 3}}
map:
  grid: . . .
players:
  red:
    blocks:
      lizard: {unit: basilisk, at: A1}
      archer: {unit: bowman, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move lizard B1, move archer B1]
    combat:
      - at: B1
        round 2:
          - retreat archer A1
          - refuse: retreat guard C1
            because: retreat.round
        round 3:
          - retreat guard C1
    expect: {guard: {at: C1}}
