# Walk the bishop and his guard together along the southern road to G1, never entering the wolves' forest.
format: 1
name: The bishop's journey
content:
  units:
    prelate: {steps: 1, combat: D1, move: 2, cost: 1}
    halberdier: {steps: 3, combat: B2, move: 2, cost: 2}
    wolf:
      steps: 4
      combat: A3
      move: 2
      cost: 3
      traits: [woodfolk]
      text: Never leaves the forest.
      effects: enters = false if terrain != forest
rules: {turns: 6}
map:
  grid: |
    . . f f f . .
     . f f f f . .
    . . . . . . .
  cities:
    G1: {name: Minster, value: 1}
players:
  red:
    blocks:
      bishop: {unit: prelate, at: A1}
      guard: {unit: halberdier, at: A1}
  blue:
    blocks:
      wolves: {unit: wolf, at: D1, count: 2}
special_rules:
  footpads:
    text: If the bishop ends a turn without his guard, he is carried off.
    effects: on turn_end if bishop.hex != guard.hex or not guard.on_map { eliminate(bishop) }
objectives:
  arrived: {text: Bring the bishop to Minster., for: red, win: bishop.on_map and bishop.hex == Minster}
  lost: {text: The bishop is lost., for: red, check: at_once, lose: bishop.eliminated}
  late: {text: The bishop does not arrive., for: blue, check: game_end, win: bishop.hex != Minster}
