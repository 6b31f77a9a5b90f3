# The knight keeps pace with the cart, which is lost if it is left alone.
format: 1
name: escort-slow
content:
  units:
    knight: {steps: 4, combat: B3, move: 3, cost: 4}
    keep: {steps: 4, combat: C4, move: 0, cost: 2, traits: [castle], effects: hittable = false}
    wagon: {steps: 1, combat: C1, move: 1, cost: 1}
rules: {turns: 8}
map:
  grid: |
    . . . . . . .
     . . . . . . .
    . . . . . . .
  cities: {C2: {value: 1, home: red}, G2: {value: 3, home: blue}}
players:
  red: {blocks: {cart: {unit: wagon, at: A2}, g: {unit: knight, at: A2}}}
  blue: {blocks: {fort: {unit: keep, at: G2}}}
special_rules:
  rule:
    text: A rule.
    effects: |
      on turn_end if cart.hex != g.hex { eliminate(cart) }
objectives:
  aim: {text: Do it., for: red, win: 'cart.on_map and cart.hex == F1'}
