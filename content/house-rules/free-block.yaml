format: 1
pack:
  id: free-block
  name: A free block every turn
  needs: The option `reinforced`.

options:
  reinforced: {text: The players who get the block., type: set of player}

special_rules:
  free_block:
    text: As their move begins, a reinforced player takes a free block at full strength in a city.
    effects: |
      on move_start if player in rules.reinforced
        choose fresh from player.pool,
          town from player.cities where not it.contested and can_stand(fresh, it) {
        summon(fresh, town, player)
      }
