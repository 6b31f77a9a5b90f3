# The purse and its gold vanish with their carrier.
format: 1
name: Fairy purse
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    artifacts:
      fairy_purse: {steps: 1, figures: {room: 8}}
map:
  grid: . . .
  cities: {A1: {value: 1, home: red, gold: 8}}
players:
  red:
    blocks:
      page: {unit: levy, at: A1, steps: 1}
    artifacts:
      purse: {artifact: fairy_purse, carrier: page}
  blue:
    blocks:
      archer: {unit: bowman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - load page 8
      - move archer A1
    combat:
      - at: A1
        round 1: [fire archer roll 1 6 6]
    expect:
      purse: destroyed
      A1: {control: blue, gold: 1}
