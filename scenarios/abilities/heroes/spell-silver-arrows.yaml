# The same dice score one hit at new moon, and three at full moon.
format: 1
name: Silver arrows
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      silver_arrows: {level: 1, figures: {shots: 4, power: 2, moonlit: 5}}
    units:
      priest: {spells: [silver_arrows]}
map:
  grid: . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move monk B1]
    combat:
      - at: B1
        round 1: [cast monk silver_arrows roll 2 3 5 6]
    expect: {guard: {steps: 3}}
  - turn: 3
    first: red
    move: [move monk B1]
    combat:
      - at: B1
        round 1: [cast monk silver_arrows roll 2 3 5 6]
    expect: {guard: {at: C1, steps: 1}}  # The third hit routs it.
