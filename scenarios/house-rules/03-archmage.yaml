format: 1
name: A unique wizard has more spells, and her death loses the game
packs: [../rules/drill.yaml, archmage]
content:
  armies:
    college: {blocks: {adept: 1, levy: 2}}
map:
  grid: . . . .
  cities:
    A1: {value: 3, home: red}
players:
  red:
    army: college
    blocks:
      ysolde: {unit: archmage, at: B1, steps: 3}
      pupil: {unit: adept, at: A1}
    pool: {archmage: 1}
  blue:
    blocks:
      lancer: {unit: rider, at: D1}
unscripted: pass
script:
  - turn: 1
    build:
      - {refuse: recruit archmage A1, because: sovereign.unique}
      - {refuse: disband ysolde, because: sovereign.stays}
    expect: ysolde.spells == [white_fire, spark] and pupil.spells == [spark]
  - turn: 2
    first: blue
    move: [move lancer B1]
    combat:
      - at: B1
        round 1:
          - cast ysolde white_fire roll 3 4 4 4 4
          - fire lancer roll 1 1
    expect: [{winner: blue, pupil: {at: A1}}, ending == "sovereign_lost"]
