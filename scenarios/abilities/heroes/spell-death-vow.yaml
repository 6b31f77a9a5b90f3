# The sworn C1 hits on a 3, and may not leave in round 3.
format: 1
name: Death vow
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      death_vow: {level: 2, figures: {bonus: 2, release: 4}}
    units:
      priest: {spells: [death_vow]}
map:
  grid: . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
      grunt: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move monk B1, move grunt B1]
    combat:
      - at: B1
        round 1:
          - cast monk death_vow grunt
          - fire grunt roll 2 3 4 5
        round 3:
          - refuse: retreat grunt A1
            because: retreat.round
    expect: {guard: {steps: 2}, grunt: {at: A1}}
