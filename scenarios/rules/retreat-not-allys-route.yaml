# retreat.route: an attacker goes back where its own player came from, not where an ally did.
format: 1
name: Each by their own road
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    team: west
    blocks:
      raider: {unit: levy, at: A1}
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
      - move friend B1
    combat:
      - at: B1
        round 2:
          - refuse: retreat raider C1
            because: retreat.route
          - retreat raider A1
          - refuse: retreat friend A1
            because: retreat.route
          - retreat friend C1
    expect:
      raider: {at: A1}
      friend: {at: C1}
