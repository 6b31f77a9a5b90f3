# artifact.lost, build.merge: a carrier that is disbanded or merged away drops its artifact whole, even one that
# dies with its carrier.
format: 1
name: Left on the ground
packs: [core, drill.yaml]
map:
  grid: |
    . .
players:
  red:
    blocks:
      page: {unit: levy, at: A1, steps: 1}
      squire: {unit: levy, at: A1, steps: 1}
      guard: {unit: levy, at: A1, steps: 1}
    artifacts:
      rod: {artifact: wand, carrier: page}
      staff: {artifact: wand, carrier: squire}
unscripted: pass
script:
  - turn: 1
    first: red
    build:
      - disband page
      - merge squire guard
      - refuse: give rod guard
        because: artifact.give
    expect:
      rod: {at: A1, carrier: none, steps: 3}
      staff: {at: A1, carrier: none, steps: 3}
      guard: {steps: 2}
