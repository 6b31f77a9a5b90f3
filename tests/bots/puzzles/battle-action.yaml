# Red attacks the beast, and tames it instead of firing.
format: 1
name: battle-action
content:
  units:
    knight: {steps: 4, combat: B3, move: 3, cost: 4}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle], effects: hittable = false}
    wyrm: {steps: 4, combat: C1, move: 0, cost: 2}
rules: {turns: 5}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {blocks: {hero: {unit: knight, at: C2}}}
  blue: {blocks: {fort: {unit: keep, at: G2}, beast: {unit: wyrm, at: A1, steps: 2}}}
variables: {tamed: {type: flag}}
special_rules:
  rule:
    text: A rule.
    actions:
      tame: {phase: combat, when: beast in enemies and beast.steps <= 2, effect: tamed = true}
objectives:
  aim: {text: Do it., for: red, check: at_once, win: 'tamed'}
