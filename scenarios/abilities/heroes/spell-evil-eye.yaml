# From the next round an A with three dice acts after a C, and with two.
format: 1
name: Evil eye
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      evil_eye: {level: 1, figures: {penalty: 1}}
    units:
      priest: {spells: [evil_eye]}
map:
  grid: . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
      grunt: {unit: levy, at: A1}
  blue:
    blocks:
      archer: {unit: bowman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move monk B1, move grunt B1]
    combat:
      - at: B1
        round 1:
          - cast monk evil_eye archer
        round 2:
          - fire grunt roll 6 6 6 6
          - fire archer roll 1 6
    expect: {grunt: {steps: 3}}
