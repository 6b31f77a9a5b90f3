# sea.capacity, sea.route: each haven adds one, and allies share a port's capacity. An aquatic in a port itself
# blocks nothing.
format: 1
name: Two havens
packs: [core, drill.yaml]
map:
  grid: |
    c ~ c
  cities:
    A1: {value: 1, home: red, port: true}
    C1: {value: 3, home: red, port: true}
players:
  red:
    team: west
    blocks:
      dock: {unit: harbour, at: A1}
      quay: {unit: harbour, at: A1}
      snake: {unit: serpent, at: C1}
      one: {unit: levy, at: A1}
      two: {unit: levy, at: A1}
  green:
    team: west
    blocks:
      three: {unit: levy, at: A1}
      four: {unit: levy, at: A1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - sail one C1
      - sail two C1
      - sail three C1
      - refuse: sail four C1
        because: sea.capacity
    expect:
      three: {at: C1}
      four: {at: A1}
