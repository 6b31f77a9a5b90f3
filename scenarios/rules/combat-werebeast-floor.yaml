# combat.fire: the new moon takes a point of firepower from a werebeast, but never its last.
format: 1
name: Never below one
packs: [core, drill.yaml]
content:
  units:
    cub: {name: Cub, steps: 2, combat: B1, move: 2, cost: 1, traits: [werebeast]}
map:
  grid: |
    . .
players:
  red:
    blocks:
      pup: {unit: cub, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move pup B1
    combat:
      - at: B1
        round 1:
          - fire pup roll 1 2
    expect:
      guard: {steps: 3}
