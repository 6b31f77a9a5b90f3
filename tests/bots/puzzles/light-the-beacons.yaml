# Two blocks light three beacons between them.
format: 1
name: light-the-beacons
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
  sites:
    beacon: {symbol: B, actions: {light: {phase: move, effect: self.hex.lit = true}}}
rules: {turns: 6}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
  sites: {A1: beacon, A3: beacon, F1: beacon}
players:
  red: {blocks: {a: {unit: levy, at: C2}, b: {unit: levy, at: C2}}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
variables: {lit: {per: hex, type: flag}}
objectives:
  ablaze: {text: Light them all., for: red, win: count(map where it.lit) == 3}
