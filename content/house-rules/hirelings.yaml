format: 1
pack:
  id: hirelings
  name: Hirelings
  needs: The option `hireling_armies`.

options:
  hireling_armies: {text: The armies whose blocks are for hire., type: set of army}
  hireling_fee: {text: The extra gold for each block., default: 1, minimum: 0}

variables:
  foreign: {text: The units that the player can only hire., per: player, type: set of unit}

special_rules:
  hirelings:
    text: >-
      At set-up you may buy another army's blocks for a fee on each block, and at most one wizard
      among them. They cannot be recruited later.
    effects: |
      on setup_start {
        for buyer in players {
          let own = [host.units for host in buyer.armies] + buyer.pool
          for host in rules.hireling_armies {
            for hired in host.units - own {
              buyer.foreign += hired
              add_to_pool(hired, buyer, in_army(hired, host))
            }
          }
        }
      }
      price += rules.hireling_fee if unit in player.foreign
      forbid raise as hirelings.wizard "only one wizard may be hired"
        if unit in player.foreign and wizard in unit.traits
        and any(player.blocks where it.unit in player.foreign and wizard in it.traits)
      on game_start {
        for buyer in players {
          for hired in buyer.foreign { add_to_pool(hired, buyer, -in_pool(hired, buyer)) }
        }
      }
      returns_to_pool = false if block.unit in player.foreign
