# Cut two loads of timber in the forest, build a bridge at the bank, and take the town.
format: 1
name: Timber
content:
  units:
    pike: {steps: 4, combat: B2, move: 2, cost: 2}
rules: {turns: 9}
map:
  grid: f . . . . .
  hexsides: {C1-D1: river}
  cities: {B1: {value: 1, home: red}, E1: {value: 3, home: blue}}
players:
  red: {blocks: {a: {unit: pike, at: B1}}}
  blue: {}
variables: {timber: {per: player}}
special_rules:
  sappers:
    text: A block in forest may cut timber. At C1 it may spend two to bridge the river.
    actions:
      cut: {phase: move, when: self.hex.terrain == forest, effect: self.owner.timber += 1}
      span:
        phase: move
        when: self.hex == C1 and self.owner.timber >= 2
        effect: 'self.owner.timber -= 2; set_hexside(C1, D1, bridge)'
