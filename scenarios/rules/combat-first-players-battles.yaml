# combat.battles, retreat.hex: the first player's battle is fought first. Once it is over, its hex is open to a
# retreat from the next.
format: 1
name: Whose battle comes first
packs: [core, drill.yaml]
map:
  grid: |
    . . . .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
      guard: {unit: levy, at: C1}
  green:
    blocks:
      lancer: {unit: rider, at: D1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - move lancer C1
    combat:
      - at: B1
        round 1:
          - fire picket roll 6
        round 2:
          - retreat raider A1
      - at: C1
        round 2:
          - retreat guard B1
    expect:
      guard: {at: B1}
      lancer: {at: C1}
