format: 1
pack: {id: secret-prize, name: A secret prize}

variables:
  prize: {text: The city that the player is after., per: player, type: hex, hidden: true}

special_rules:
  secret_prize:
    text: Each player is told in secret of one city that is not their own.
    effects: |
      on player_start if not player.neutral {
        player.prize = random(cities where it.home != player)
        say("Your prize is {player.prize}.", to=player)
      }

objectives:
  prize_held:
    text: Hold your secret prize.
    win: player.prize.controller == player
