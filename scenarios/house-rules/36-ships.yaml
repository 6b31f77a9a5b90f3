format: 1
name: A ship lands one block with its sword, and sinks with another; ground is two things at once
packs: [../rules/drill.yaml, ships]
content:
  units:
    cog: {steps: 1, combat: C1, move: 3, cost: 2, traits: [ship]}
map:
  grid: |
    . ~ ~ ~ . W
     . ~ ~ ~ . .
  cities: {A1: {value: 1, home: red}, F2: {value: 1, home: blue}}
  hexsides: {E2-F2: [thicket, river]}
players:
  red:
    blocks:
      gull: {unit: cog, at: B1}
      ranger: {unit: forester, at: A1}
      pike: {unit: spearman, at: A1}
      lad: {unit: levy, at: A1}
    artifacts:
      blade: {artifact: sword, carrier: ranger}
  blue:
    blocks:
      worm: {unit: serpent, at: C2}
      eft: {unit: newt, at: F2}
      guard: {unit: levy, at: F2}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - board ranger gull
      - board pike gull
      - {refuse: board lad gull, because: action.board}
      - {refuse: move pike A1, because: combat.aside}
      - move gull C1 D1
      - {refuse: land ranger D2, because: action.land}
      - land ranger E1
      - {refuse: move guard E2, because: move.terrain}
      - {refuse: move eft E2 E1, because: move.stop}
      - move worm D1
    combat:
      - at: D1
        round 1:
          - expect: pike.carrier == gull and not sees(blue, pike)
          - fire worm roll 1 1 1
    expect: {gull: eliminated, pike: eliminated, ranger: {at: E1}}
  - turn: 2
    first: red
    move: [move ranger F1]
    expect: ranger.artifact == blade and ranger.firepower == 3 and F1.terrain == mountain
