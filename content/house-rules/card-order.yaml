format: 1
pack: {id: card-order, name: Turn order by cards}

cards:
  ace: {figures: {place: 1}}
  two: {figures: {place: 2}}
  three: {figures: {place: 3}}
  four: {figures: {place: 4}}
  five: {figures: {place: 5}}
  six: {figures: {place: 6}}
  seven: {figures: {place: 7}}

decks:
  lots: {cards: {ace: 1, two: 1, three: 1, four: 1, five: 1, six: 1, seven: 1}}

special_rules:
  card_order:
    text: Each player draws a card, and shows it only when their move comes. The lowest moves first.
    effects: |
      on phase_start if phase == initiative { shuffle(lots, lots.cards); draw(players, lots) }
      turn_order = [card.holder for card in ranked(lots.cards, by=-it.place)]
      secret_order = true
      on move_start { lay(player.hand where it.deck == lots) }
