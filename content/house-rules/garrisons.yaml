format: 1
pack:
  id: garrisons
  name: Neutral garrisons
  text: The figures are this project's own.
  needs: A neutral seat, named in the option `townsfolk`.

options:
  townsfolk: {text: The neutral seat that holds the garrisons., type: player}
  garrison_unit: {text: What the garrisons are., type: unit, default: town_guard}

units:
  town_guard: {steps: 3, combat: C2, move: 0, cost: 1}

variables:
  unconquered: {text: The cities that their garrisons still hold., type: set of hex}

special_rules:
  garrisons:
    text: >-
      Each neutral city has a garrison of as many blocks as its value. It defends itself, and is
      whole again at the turn's end unless the city has been taken.
    effects: |
      on setup_start {
        unconquered = cities where it.home == none and not any(it.blocks)
        for town in unconquered {
          for post in numbers(1, town.value) { conjure(rules.garrison_unit, town, rules.townsfolk) }
        }
      }
      on turn_end {
        unconquered = unconquered where it.controller == rules.townsfolk
        for town in unconquered {
          heal(town.blocks, 4)
          for post in numbers(count(town.blocks) + 1, town.value) {
            conjure(rules.garrison_unit, town, rules.townsfolk)
          }
        }
      }
