# Walk to the door, play the key, then play haste and run to the vault.
format: 1
name: Key then haste
content:
  units:
    cart: {steps: 1, combat: C1, move: 1, cost: 1}
rules: {turns: 3}
map:
  grid: |
    . . . . . . . . .
  cities: {C1: {value: 1, home: red}, A1: {value: 2, home: blue}}
  hexsides: {E1-F1: river}
cards:
  key: {text: "With a block on E1, open the door to F1.", phase: move, when: red in E1.players, effect: "set_hexside(E1, F1, bridge)"}
  haste: {text: Your blocks move 2 further this turn., phase: move, effects: move += 2 if player == holder}
  feast: {text: Gain 3 gold at C1., phase: move, effect: "give_gold(C1, 3)"}
decks: {kit: {cards: {key: 1, haste: 1, feast: 1}}}
players:
  red: {blocks: {thief: {unit: cart, at: C1}}, hand: [key, haste, feast]}
  blue: {}
special_rules:
  exile: {text: Blue stays in the game with no city or block., effects: in_play = true if player == blue}
objectives:
  vault: {text: Reach H1., for: red, win: thief.hex == H1}
  late: {text: Blue wins if red has not won after turn 3., for: blue, check: game_end, win: "true"}
