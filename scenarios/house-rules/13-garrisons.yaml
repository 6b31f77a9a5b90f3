format: 1
name: Neutral garrisons defend themselves, and recover unless conquered
packs: [../rules/drill.yaml, garrisons]
rules: {townsfolk: towns}
map:
  grid: . . . .
  cities:
    A1: {value: 1, home: red}
    B1: {value: 2}
    D1: {value: 1, home: blue}
players:
  red:
    blocks:
      ann: {unit: rider, at: A1}
      bob: {unit: rider, at: A1}
  blue: {}
  towns: {seat: neutral}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move ann B1, move bob B1]
    combat:
      - at: B1
        round 1:
          - fire ann roll 1 1 1
          - fire bob roll 1 1 6
          - roll 1  # The last step of the garrison fires by itself.
        round 2: [retreat ann A1, retreat bob A1]
        expect: count(B1.blocks) == 1 and ann.steps + bob.steps == 5
    expect: count(B1.blocks) == 2 and total(B1.blocks, by=it.steps) == 6
  - turn: 2
    first: red
    move: [move ann B1, move bob B1]
    combat:
      - at: B1
        round 1:
          - fire ann roll 1 1
          - fire bob roll 1 1 1
          - roll 6
        round 2: [fire ann roll 1 1]
        regroup: [regroup ann A1, regroup bob A1]
    expect: not any(B1.blocks)  # Once conquered, it stays so.
