# Only the first hit of a battle is turned aside, and the shield is ready again for the next battle.
format: 1
name: Shield thane
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    units:
      shield_thane: {steps: 1, combat: C3, move: 2}
map:
  grid: . . .
players:
  red:
    blocks:
      thane: {unit: shield_thane, at: B1}
      pike: {unit: spearman, at: B1}
  blue:
    blocks:
      archer: {unit: bowman, at: A1}
unscripted: pass
script:
  - turn: 1
    first: blue
    move: [move archer B1]
    combat:
      - at: B1
        round 1: [fire archer roll 1 1 6]
    expect: {pike: {steps: 3}}
  - turn: 2
    first: blue
    move: [move archer B1]
    combat:
      - at: B1
        round 1: [fire archer roll 1 6 6]
        round 2: [fire archer roll 1 6 6]
    expect: {pike: {steps: 2}}
