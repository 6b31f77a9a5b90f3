format: 1
pack: {id: pillage, name: Pillage}

variables:
  pillaged: {text: The turn on which the city was last pillaged., per: hex, start: 0}

special_rules:
  pillage:
    text: Cities earn nothing. A block that ends the turn in an enemy's home city may `pillage` it.
    effects: income = 0
    actions:
      pillage:
        text: One block a turn in an enemy's home city gains as many steps as the city's value.
        phase: build
        when: here.home in player.enemies and here.pillaged < turn and self.steps < self.max_steps
        effect: |
          here.pillaged = turn
          heal(self, here.value)
