# combat.hits: a tie across allies may be laid on either's block, but never on a weaker one.
format: 1
name: Whose tie is it
packs: [core, drill.yaml]
map:
  grid: |
    . . .
players:
  red:
    blocks:
      archer: {unit: bowman, at: A1}
  blue:
    team: east
    blocks:
      guard: {unit: levy, at: B1}
      picket: {unit: levy, at: B1, steps: 1}
  green:
    team: east
    blocks:
      friend: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move archer B1
    combat:
      - at: B1
        round 1:
          - fire archer roll 1 6 6
          - refuse: hit picket
            because: combat.hits
          - hit friend
    expect:
      friend: {steps: 3}
      guard: {steps: 4}
