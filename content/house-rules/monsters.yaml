format: 1
pack:
  id: monsters
  name: Wandering monsters
  text: The odds are this project's own.
  needs: A neutral seat with a `pool`, named in the option `wild`, and the option `lairs`.

options:
  wild: {text: The neutral seat whose pool the monsters come from., type: player}
  lairs: {text: Where monsters appear., type: set of hex}
  monster_roll: {text: The die that brings a monster., default: 5, minimum: 1, maximum: 6}

special_rules:
  monsters:
    text: Each turn a monster may appear in an empty lair. Monsters hunt the nearest block.
    effects: |
      on turn_start {
        if 1d6 >= rules.monster_roll {
          let beast = random(rules.wild.pool)
          let lair = random(rules.lairs where not any(it.blocks) and can_stand(beast, it))
          summon(beast, lair, rules.wild)
        }
      }
      prefer move by march(block, origin, [foe.hex for foe in blocks - player.blocks])
        - march(block, hex, [foe.hex for foe in blocks - player.blocks])
        if player == rules.wild
