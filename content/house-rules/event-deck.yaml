format: 1
pack: {id: event-deck, name: A deck of events, text: The cards are this project's own.}

variables:
  deck: {text: The cards not yet drawn., type: set of number, hidden: true}
  omen: {text: This turn's card., values: [calm, mud, gales, plenty]}

special_rules:
  event_deck:
    text: >-
      Each turn one of four cards is drawn, and none comes again until all have. Mud slows every
      block to one hex, gales keep ships in port, and plenty adds 1 to each city's income.
    effects: |
      on turn_start {
        if not any(deck) { deck = numbers(1, 4) }
        let card = random(deck)
        deck -= card
        omen = item([calm, mud, gales, plenty], card)
        say("The card is {omen}.")
      }
      move at most 1 if omen == mud
      forbid sail as deck.gales "no ship sails in a gale" if omen == gales
      income += 1 if omen == plenty
