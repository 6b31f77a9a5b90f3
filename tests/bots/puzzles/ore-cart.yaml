# Red loads ore at the mine and unloads it at home, twice; the load is hidden bookkeeping.
format: 1
name: ore-cart
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
rules: {turns: 10}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {blocks: {a: {unit: levy, at: C2}}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
variables:
  loaded: {per: block, type: flag, hidden: true}
  ore: {per: player}
special_rules:
  haulage:
    text: Load at A1, and bring it to C2.
    actions: {load: {phase: move, when: self.hex == A1 and not self.loaded, effect: self.loaded = true}}
    effects: on arrive if hex == C2 and block.loaded { block.loaded = false; player.ore += 1 }
objectives:
  rich: {text: Bring two loads., for: red, win: player.ore >= 2}
