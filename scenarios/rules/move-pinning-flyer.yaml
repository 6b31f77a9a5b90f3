# move.pinning, artifact.carry: a flyer is pinned like any block, even by a hero. An attacker's artifact pins
# nothing.
format: 1
name: Wings are no help
packs: [core, drill.yaml]
map:
  grid: |
    . . . .
players:
  red:
    blocks:
      knight: {unit: champion, at: A1}
    artifacts:
      blade: {artifact: sword, carrier: knight}
  blue:
    blocks:
      falcon: {unit: hawk, at: B1}
      kestrel: {unit: hawk, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move knight B1
      - refuse: move falcon A1
        because: move.pinning
      - move falcon C1 D1
      - refuse: move kestrel C1
        because: move.pinning
    expect:
      falcon: {at: D1}
      kestrel: {at: B1}
