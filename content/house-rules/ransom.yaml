format: 1
pack:
  id: ransom
  name: A king's ransom
  text: The figures are this project's own.
  needs: A unit with the trait `royal`.

variables:
  captor: {text: Who holds the block prisoner., per: block, type: player}

traits:
  royal:
    text: An enemy's last hit takes it prisoner instead of killing it.
    effects: |
      on before_elimination if opposed(self, striker) {
        cancel()
        self.captor = striker.owner
        then { withdraw(self) }
      }

special_rules:
  ransom:
    text: A prisoner scores {worth} for its captor, until a city pays {fee} gold to `ransom` it.
    figures: {worth: 3, fee: 4}
    effects: |
      score += worth * count([foe.waiting for foe in player.enemies] where it.captor == player)
    actions:
      ransom:
        text: >-
          A city of yours pays {fee} gold to the captor's first city, and the prisoner returns to
          it.
        subject: hex
        phase: build
        when: self.controller == player and self.gold >= fee
        choose:
          prisoner: player.waiting where it.captor != none and can_stand(it.unit, self)
        effect: |
          give_gold(first(prisoner.captor.cities), take_gold(self, fee))
          prisoner.captor = none
          place(prisoner, self)
