# Red picks the ring up and drops it in the fire.
format: 1
name: ring-to-the-fire
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
  artifacts:
    band: {kind: treasure, steps: 1, cost: 1}
  sites:
    fire: {symbol: F, effects: 'on drop { destroy(artifact) }'}
rules: {turns: 7}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
  sites: {E1: fire}
players:
  red: {blocks: {a: {unit: levy, at: C2}}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
artifacts: {ring: {artifact: band, at: A3}}
objectives:
  melted: {text: Destroy the ring., for: red, win: ring.destroyed}
