# Red keeps a card until its block stands on the altar, and plays it there.
format: 1
name: trump-card
content:
  units:
    levy: {steps: 4, combat: C1, move: 2, cost: 1}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle]}
  cards:
    rite: {text: It works if you hold F3., phase: move, effect: 'if friendly(F3, player) { blessed = true }'}
  decks:
    fate: {cards: {rite: 1}}
rules: {turns: 5}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {blocks: {a: {unit: levy, at: C2}}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
variables: {blessed: {type: flag}}
special_rules:
  gift: {text: Red draws the card., effects: 'on game_start { draw(red, fate) }'}
objectives:
  rite: {text: Play the rite with the altar held., for: red, win: blessed}
