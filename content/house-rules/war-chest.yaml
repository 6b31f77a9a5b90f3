format: 1
pack:
  id: war-chest
  name: War chest
  text: Gold that belongs to a player and not to a city.
  needs: Another rule that puts gold in the chest.

variables:
  chest: {text: The gold in the player's war chest., per: player, start: 0}

special_rules:
  war_chest:
    text: In the build phase, `fund CITY AMOUNT` moves gold from your war chest to a city of yours.
    actions:
      fund:
        text: It needs a city of yours with no battle in it.
        subject: hex
        phase: build
        limit: none
        when: self.controller == player and not self.contested
        choose:
          amount: numbers(1, player.chest)
        effect: |
          player.chest -= amount
          give_gold(self, amount)
