format: 1
pack: {id: chit-pull, name: Formations drawn from a cup}

traits:
  north: {text: It acts when the northern chit is drawn.}
  south: {text: It acts when the southern chit is drawn.}
  guards: {text: It acts when the guards' chit is drawn.}

variables:
  formation: {text: The formation whose chit was drawn last., type: trait}

cards:
  north_chit: {effect: formation = north}
  south_chit: {effect: formation = south}
  guards_chit: {effect: formation = guards}
decks:
  cup: {cards: {north_chit: 1, south_chit: 1, guards_chit: 1}, reshuffle: false}

phases:
  pull:
    text: A chit is drawn, again and again until the cup is empty.
    sequence: [activation]
    until: not any(cup.pile)
  activation:
    text: Whoever has blocks of that formation moves them, and fights.
    each: player
    when: any(player.blocks where formation in it.traits)
    sequence: [move, combat]
patch:
  phases:
    turn: {sequence: [start, pull, build, end]}

special_rules:
  chits:
    text: Only the formation whose chit is drawn may move.
    effects: |
      on turn_start { shuffle(cup, cup.cards) }
      on phase_start if phase == pull { play(top(cup)) }
      forbid move, sail as chit.idle "its chit has not been drawn" if formation not in block.traits
