format: 1
pack: {id: omens, name: A deck of omens, text: The cards are this project's own.}

cards:
  calm: {text: Nothing happens., lasts: turn}
  mud: {text: No block moves more than one hex., effects: move at most 1}
  gales: {text: Ships stay in port., effects: forbid sail as deck.gales "no ship sails in a gale"}
  plenty: {text: Each city earns 1 more., effects: income += 1}

decks:
  omens: {cards: {calm: 1, mud: 1, gales: 1, plenty: 1}}

special_rules:
  event_deck:
    text: Each turn one of four omens is turned up, and none comes again until all have.
    effects: on turn_start { play(top(omens)) }
