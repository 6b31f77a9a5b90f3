# The prince waits on the holy ground, where the ogre cannot come.
format: 1
name: hide-from-the-ogre
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
    ogre: {steps: 4, combat: A4, move: 2, cost: 4}
rules: {turns: 5}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {blocks: {prince: {unit: levy, at: C2}}}
  blue: {seat: automatic, blocks: {brute: {unit: ogre, at: G2}}}
special_rules:
  ogre:
    text: The ogre hunts the prince, but keeps off A3.
    effects: |
      prefer move by 20 - distance(hex, prince.hex)
      forbid move as ogre.shy "the ground is holy" if player == blue and hex == A3
objectives:
  eaten: {text: Keep the prince alive., for: red, lose: prince.eliminated}
  spared: {text: Last five turns., for: red, check: game_end, win: prince.on_map}
