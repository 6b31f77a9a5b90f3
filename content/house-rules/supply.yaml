format: 1
pack: {id: supply, name: Supply lines, text: The figures are this project's own.}

options:
  supply_range: {text: The longest supply line in hexes., default: 3, minimum: 0}

special_rules:
  supply:
    text: >-
      At the turn's end, a block loses a step unless a short line of land hexes free of enemies
      leads to a city of its side.
    effects: |
      on turn_end {
        for side in players where not side.neutral {
          let open = map where it.terrain != sea and not hostile(it, side)
          let fed = spread([ally.cities for ally in side.allies], open, rules.supply_range)
          lose_steps(side.blocks where it.hex not in fed, 1)
        }
      }
