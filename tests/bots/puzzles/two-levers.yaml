# Red pulls each lever, and remembers which, though that is hidden.
format: 1
name: two-levers
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle], effects: hittable = false}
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
variables: {l1: {type: flag, hidden: true}, l2: {type: flag, hidden: true}}
special_rules:
  rule:
    text: A rule.
    effects: |
      enters = false if hex == E3 and not (l1 and l2)
    actions:
      pull: {phase: move, when: 'self.hex in [A1, E1]', effect: 'if self.hex == A1 { l1 = true } else { l2 = true }'}
objectives:
  aim: {text: Do it., for: red, win: 'a.hex == E3'}
