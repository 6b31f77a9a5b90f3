# control.city: when the ally who held a city leaves, it passes to the one who has been there longest, not to the
# next in turn order.
format: 1
name: Next in line
packs: [core, drill.yaml]
map:
  grid: |
    . . .
  cities:
    B1: {value: 1}
players:
  red:
    team: west
    blocks:
      holder: {unit: levy, at: B1}
  blue:
    team: west
    blocks:
      latecomer: {unit: levy, at: A1}
  green:
    team: west
    blocks:
      friend: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: green
    move:
      - move friend B1
      - move latecomer B1
  - turn: 2
    first: red
    move:
      - move holder A1
    expect:
      B1: {control: green}
