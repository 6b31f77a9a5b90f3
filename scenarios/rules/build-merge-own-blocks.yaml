# build.merge: steps pass only between one player's blocks, never to an ally's.
format: 1
name: Not with an ally
packs: [core, drill.yaml]
map:
  grid: |
    . .
players:
  red:
    team: west
    blocks:
      guard: {unit: levy, at: A1, steps: 1}
  green:
    team: west
    blocks:
      friend: {unit: levy, at: A1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    build:
      - refuse: merge guard friend
        because: build.merge
    expect:
      guard: {steps: 1}
      friend: {steps: 1}
