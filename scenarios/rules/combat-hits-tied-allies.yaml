# combat.hits: of allies whose blocks are tied, the first in turn order chooses.
format: 1
name: Who takes the hit
packs: [core, drill.yaml]
map:
  grid: . .
players:
  red:
    blocks:
      archer: {unit: bowman, at: A1}
  blue:
    team: west
    seat: automatic
    blocks:
      first: {unit: levy, at: B1}
  green:
    team: west
    seat: automatic
    blocks:
      second: {unit: levy, at: B1}
special_rules:
  selfish:
    text: Each would rather that the other bled.
    effects: |
      prefer hit by 1 if block.owner != player
      prefer pass by 1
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
    expect:
      first: {steps: 4}
      second: {steps: 3}
