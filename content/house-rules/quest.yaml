format: 1
pack:
  id: quest
  name: The quest for the relic
  needs: The option `hiding_places`.

options:
  hiding_places: {text: The hexes that may be searched., type: set of hex}

artifacts:
  relic: {text: Carry it to a home city., kind: treasure, steps: 1, cost: 1, lost: captured}

special_rules:
  quest:
    text: >-
      Instead of moving, a block in a hiding place may `search` it, and finds the relic on {needed}
      or more with two dice.
    figures: {needed: 10}
    actions:
      search:
        text: It needs a hiding place with no enemy in it, and the relic still lost.
        phase: move
        when: here in rules.hiding_places and not any(enemies)
          and not any(artifacts where it.kind == relic)
        effect: |
          if 2d6 >= needed {
            create_artifact(relic, here, carrier=self)
            say("The relic is found at {here}.", to=players)
          }

objectives:
  relic_home:
    text: Carry the relic to one of your home cities.
    win: any(player.blocks where it.artifact.kind == relic and it.hex.home == player)
