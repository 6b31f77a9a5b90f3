# artifact.weapon, artifact.give: a weapon is wielded once a round and then stays put. As the next round begins an
# ally may take it over.
format: 1
name: One hand a round
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    team: west
    blocks:
      raider: {unit: levy, at: A1}
      page: {unit: levy, at: A1}
    artifacts:
      blade: {artifact: sword, carrier: raider}
  green:
    team: west
    blocks:
      friend: {unit: levy, at: C1}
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
      - move friend B1
    combat:
      - at: B1
        round 1:
          - wield raider
          - refuse: wield raider
            because: artifact.weapon
          - refuse: give blade page
            because: artifact.weapon
        round 2:
          - give blade friend
    expect:
      blade: {at: C1, carrier: friend, steps: 1}
