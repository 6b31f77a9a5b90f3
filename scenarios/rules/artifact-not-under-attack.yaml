# artifact.give: nothing is picked up in the move phase with an enemy in the hex. It can be as the battle's round
# begins.
format: 1
name: No time to stoop
packs: [core, drill.yaml]
map:
  grid: |
    . .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
    artifacts:
      blade: {artifact: sword, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - refuse: give blade guard
        because: artifact.give
    combat:
      - at: B1
        round 1:
          - give blade guard
          - wield guard
          - fire guard roll 4 5 5 5
    expect:
      raider: {steps: 3}
      blade: {carrier: guard, steps: 1}
