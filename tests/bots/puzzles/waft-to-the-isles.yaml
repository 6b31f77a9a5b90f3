# Red wins by walking mage and soldiers to the shore at C2, and wafting one soldier to each island, A1 and A3.
format: 1
name: waft-to-the-isles
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
    mage: {steps: 3, combat: A+1, move: 2, cost: 2, traits: [wizard], spells: [waft]}
  spells:
    waft:
      text: Send another block in this hex to land up to 3 hexes away.
      level: 1
      phase: move
      choose: {friend: friends - self, spot: hexes(within=3) where it.terrain == clear}
      effect: teleport(friend, spot)
rules: {turns: 5}
map:
  grid: |
    . ~ . . . . .
     ~ ~ . . . . .
    . ~ . . . . .
  cities: {E2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {blocks: {m: {unit: mage, at: E2}, a: {unit: levy, at: E2}, b: {unit: levy, at: E2}}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
objectives:
  isles: {text: Stand on both islands., for: red, win: 'friendly(A1, player) and friendly(A3, player)'}
