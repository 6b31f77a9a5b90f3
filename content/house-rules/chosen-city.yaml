format: 1
pack:
  id: chosen-city
  name: A city of your choice
  needs: The cities to choose from, as each player's `ground`.

special_rules:
  chosen_city:
    text: One after the other, each side sets up in one city of its choice, which becomes its home.
    effects: |
      forbid raise, deploy as setup.one_city "all your blocks set up in one city"
        if any(player.blocks where it.hex != hex)
      on game_start {
        for founder in players { set_home(first(founder.blocks).hex, founder) }
      }

patch:
  options:
    deployment: {default: in_turn}
