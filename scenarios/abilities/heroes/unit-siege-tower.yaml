# A C2 that hits on a 4 when it attacks a city, but not in the open.
format: 1
name: Siege tower
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      siege_tower: {steps: 4, combat: C2, move: 1, figures: {bonus: 2}}
map:
  grid: . . . .
  cities: {B1: {value: 1}}
players:
  red:
    blocks:
      tower: {unit: siege_tower, at: A1}
      spare: {unit: siege_tower, at: D1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      picket: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move tower B1, move spare C1]
    combat:
      - at: B1
        round 1: [fire tower roll 3 4 5 6]
      - at: C1
        round 1: [fire spare roll 3 4 5 6]
    expect: {guard: {steps: 2}, picket: {steps: 4}}
