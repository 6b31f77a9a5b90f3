# Her free shot lands before even a defending A can fire.
format: 1
name: Deadeye
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      deadeye: {steps: 1, combat: A3, move: 3, figures: {shots: 1}}
map:
  grid: . . .
players:
  red:
    blocks:
      sniper: {unit: deadeye, at: A1}
  blue:
    blocks:
      archer: {unit: bowman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move sniper B1]
    combat:
      - roll 3
      - at: B1
        round 1:
          - fire archer roll 6 6
          - fire sniper roll 3
    expect: {archer: {steps: 1}}
