format: 1
pack:
  id: two-armies
  name: Two armies each
  needs: A list of armies for each player, and a castle of each on the map.

variables:
  broken: {text: The player's armies whose castle has fallen., per: player, type: set of army}

special_rules:
  broken_armies:
    text: When an army's castle falls, all its blocks disband and no more can be built.
    effects: |
      on elimination if castle in block.traits {
        for host in player.armies where block.unit in host.units {
          player.broken += host
          disband(player.blocks + player.waiting where it.unit in host.units)
        }
      }
      forbid recruit as castles.broken "that army's castle has fallen"
        if any(player.broken where unit in it.units)
      forbid raise, recruit as castles.one "an army has only the castle that it starts with"
        if castle in unit.traits
      forbid disband as castles.stands "an army cannot give up its castle" if castle in block.traits

objectives:
  castles_destroyed:
    text: Destroy the castle of every enemy army.
    win: not any([foe.armies - foe.broken for foe in player.enemies])
    check: at_once

patch:
  options:
    turns: {default: none}
    points_per_two_tiles: {default: none}
