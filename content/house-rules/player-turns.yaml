format: 1
pack: {id: player-turns, name: One player after another}

phases:
  player_turn:
    text: Each player moves, fights and builds before the next begins, in the order seated.
    each: player
    sequence: [move, combat, build]

patch:
  phases:
    turn: {sequence: [start, player_turn, end]}
