format: 1
pack:
  id: corpses
  name: Corpses
  text: One corpse for each block, worth one gold, is this project's own rate.
  needs: The option `harvester`.

options:
  harvester: {text: Who builds with corpses., type: player}

variables:
  corpses: {text: The corpses that lie in the hex., per: hex, start: 0}

special_rules:
  harvest:
    text: >-
      A corpse lies where each enemy of the harvester dies. The harvester builds with the corpses in
      a block's hex instead of gold. An enemy who holds the hex in the build phase clears them.
    effects: |
      on elimination if player in rules.harvester.enemies { hex.corpses += 1 }
      on build_start {
        for field in map where field.corpses > 0 and hostile(field, rules.harvester)
          and not field.contested { field.corpses = 0 }
      }
      forbid build, recruit as corpses.no_gold "{player} builds with corpses, not gold"
        if player == rules.harvester
    actions:
      feed:
        text: Add a step to the block, for as many corpses as it would cost in gold.
        phase: build
        limit: none
        when: player == rules.harvester and self.steps < self.max_steps
          and here.corpses >= self.step_cost
        effect: |
          here.corpses -= self.step_cost
          heal(self, 1)
      animate:
        text: Bring a block of one step from the pool to this block's hex, for its cost in corpses.
        phase: build
        limit: none
        when: player == rules.harvester
        choose:
          risen: player.pool where it.cost <= here.corpses and can_stand(it, here)
        effect: |
          here.corpses -= risen.cost
          summon(risen, here, player, steps=1)
