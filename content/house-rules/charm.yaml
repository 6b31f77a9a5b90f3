format: 1
pack:
  id: charm
  name: A dragon's charm
  needs: A unit with the trait `charmer`.

traits:
  charmer:
    text: May charm an enemy instead of firing.
    actions:
      charm:
        text: >-
          On a die above its steps, an enemy fights for you until the battle ends, and then dies.
          Otherwise it fires back at once, with an extra die.
        phase: combat
        choose: {victim: enemies}
        effect: |
          if 1d6 > victim.steps {
            convert(victim, player, lasts=battle)
            grant {
              forbid retreat as charm.bound "a charmed block does not retreat"
              on battle_end { eliminate(self) }
            } to victim for battle
          } else {
            strike(victim.dice + 1, victim.firepower, target=self, by=victim)
          }
