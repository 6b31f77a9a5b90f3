# retreat.hexside: each player has the hexside's limit to themselves.
format: 1
name: One each
packs: [core, drill.yaml]
map:
  grid: |
    . f .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  blue:
    team: east
    blocks:
      guard: {unit: levy, at: B1}
      sentry: {unit: levy, at: B1}
  green:
    team: east
    blocks:
      friend: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
    combat:
      - at: B1
        round 2:
          - retreat guard C1
          - refuse: retreat sentry C1
            because: retreat.hexside
          - retreat friend C1
    expect:
      friend: {at: C1}
      sentry: {at: B1}
