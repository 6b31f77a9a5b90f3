format: 1
pack: {id: secret-order, name: A secret turn order}

variables:
  drawn: {text: This turn's order., type: set of player, hidden: true}

special_rules:
  secret_order:
    text: The turn order is drawn by lot. Nobody knows who is next until their turn comes.
    effects: |
      on phase_start if phase == initiative {
        drawn = []
        for seat in players { drawn += random(players - drawn) }
      }
      turn_order = drawn
      secret_order = true
