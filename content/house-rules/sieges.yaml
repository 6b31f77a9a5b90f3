format: 1
pack:
  id: sieges
  name: Sieges
  text: Defenders may shut themselves in a city, which is then starved or stormed.

variables:
  garrison: {per: hex, type: set of block}

functions:
  besieged:
    text: Whether only a garrison is left to defend the city.
    parameters: {town: hex}
    value: not any(town.blocks - town.garrison where it.camp == defender)

special_rules:
  sieges:
    text: >-
      As many defenders as a city's value may stay behind its walls, and out of the field battle.
      Once they alone are left, twice as many attackers may storm it, needing two hits for a step.
      Each turn of siege costs each of the garrison a step on a roll of 1 to 3.
    effects: |
      on battle_declared if hex.controller in hex.defenders
        choose inside from (hex.blocks where it.owner == hex.controller) at most hex.value
        "Who stays behind the walls?" by hex.controller {
        emerge(hex.garrison - inside)
        shelter(inside)
        hex.garrison = inside
      }
      on battle_declared if besieged(hex)
        choose storm from (hex.blocks - hex.garrison) at most 2 * hex.value
        "Who storms the walls?" by first(hex.attackers) {
        if any(storm) {
          grant { in_reserve = true } to hex.blocks - hex.garrison - storm for battle
          grant { hits_per_step = 2 } to hex.garrison for battle
          emerge(hex.garrison)
        }
      }
      adjourns = besieged(hex)
      forbid retreat as siege.walls "{block} is shut in" if block in block.hex.garrison
      on combat_end {
        for town in cities where any(town.garrison) {
          if town.contested {
            shelter(town.garrison)
            for held in town.garrison { if 1d6 <= 3 { lose_steps(held, 1) } }
          } else { emerge(town.garrison); town.garrison = [] }
        }
      }
