# artifact.lost: an artifact dropped in battle cannot be picked up until the battle ends. Then the enemy may have
# it.
format: 1
name: Out of reach
packs: [core, drill.yaml]
map:
  grid: |
    . .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
      page: {unit: levy, at: A1}
    artifacts:
      rod: {artifact: wand, carrier: raider}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - move page B1
    combat:
      - at: B1
        round 1:
          - drop rod
        round 2:
          - refuse: give rod page
            because: artifact.lost
          - retreat raider A1
          - retreat page A1
        regroup:
          - give rod guard
    expect:
      rod: {at: B1, carrier: guard, steps: 3}
