# sea.port: nobody sails to or from a port that holds a battle.
format: 1
name: A harbour in flames
packs: [core, drill.yaml]
map:
  grid: |
    . c ~ c
  cities:
    B1: {value: 3, home: blue, port: true}
    D1: {value: 3, home: blue, port: true}
players:
  red:
    blocks:
      raider: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      sentry: {unit: levy, at: B1}
      relief: {unit: levy, at: D1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider B1
      - refuse: sail guard D1
        because: sea.port
      - refuse: sail relief B1
        because: sea.port
    expect:
      guard: {at: B1}
      relief: {at: D1}
