format: 1
name: Monsters appear at random and hunt by themselves
packs: [../rules/drill.yaml, monsters]
rules: {wild: beasts, lairs: [A1, G1]}
map:
  grid: . . . . . . .
  cities:
    C1: {value: 1, home: red}
    B1: {value: 1, home: blue}
players:
  red:
    blocks:
      guard: {unit: levy, at: C1, steps: 2}
  blue: {}
  beasts:
    seat: neutral
    pool: {levy: 1, spearman: 1}
unscripted: pass
script:
  - turn: 1
    start: [roll 4]
    expect: not any(beasts.blocks)
  - turn: 2
    start: [roll 5 2 2]  # One comes: the second unit, in the second lair.
    expect: first(beasts.blocks).unit == spearman and first(beasts.blocks).hex == E1
  - turn: 3
    start: [roll 1]
    combat:
      - at: C1
        round 1: [roll 1 1 6 6]
    expect: {guard: eliminated, C1: {control: beasts}}
