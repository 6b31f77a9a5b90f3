# Red chops twice and quarries three times, which shows nothing until both are done.
format: 1
name: craft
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
variables: {wood: {per: player}, stone: {per: player}, built: {type: flag}}
special_rules:
  rule:
    text: A rule.
    actions:
      chop: {phase: move, when: self.hex == A1, effect: self.owner.wood += 1}
      quarry: {phase: move, when: self.hex == A3, effect: self.owner.stone += 1}
      erect: {phase: build, subject: player, when: player.wood >= 2 and player.stone >= 3, effect: built = true}
objectives:
  aim: {text: Do it., for: red, win: 'built'}
