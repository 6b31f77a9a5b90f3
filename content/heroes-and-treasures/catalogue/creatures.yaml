# Five further blocks for each army. Every figure is this project's own.
format: 1

variables:
  has_parried:
    text: Whether a shield thane has turned a hit in this battle.
    per: block
    start: false

units:
  # Amazons: quick, and best on the attack.
  war_queen:
    text: A hero. In the first round of an attack, her side's blocks act one letter sooner.
    steps: 1
    combat: B3
    move: 3
    cost: 6
    traits: [hero]
    # A letter is two ranks: with the + and without.
    effects: |
      nearby rank -= 2 if round == 1 and self.camp == attacker and block in friends
  moon_priestess:
    text: A cleric who speeds a march, and whose arrows are deadliest at full moon.
    steps: 3
    combat: B1
    move: 3
    cost: 2
    traits: [cleric]
    spells: [moonlit_path, silver_arrows]
  war_canoes:
    text: Fast and light. They keep to sea and coast.
    steps: 3
    combat: B1
    move: 4
    cost: 1
    traits: [aquatic]
  hunting_cats:
    text: Few and swift, and at home in forest.
    steps: 2
    combat: A2
    move: 3
    cost: 2
    traits: [woodfolk]
  stilt_village:
    text: A haven that fights best in swamp. It travels only by ship.
    steps: 3
    combat: B1
    move: 0
    cost: 1
    traits: [haven, amphibian]

  # Barbarians: raiders and big game.
  giant_slayer:
    text: A hero who rolls {bonus} more dice while an enemy in the battle has {size} steps.
    steps: 1
    combat: B3
    move: 3
    cost: 7
    traits: [hero]
    figures: {bonus: 2, size: 4}
    effects: dice += bonus if any(enemies where it.steps >= size)
  bone_seer:
    text: A cleric who spies out the enemy and swears warriors to slaughter.
    steps: 3
    combat: C1
    move: 2
    cost: 2
    traits: [cleric]
    spells: [read_the_bones, death_vow]
  dragon_ship:
    text: A raider. A city that it helps to take from an enemy gains {loot} gold in plunder.
    steps: 3
    combat: B3
    move: 3
    cost: 2
    traits: [aquatic]
    figures: {loot: 2}
    effects: |
      on capture if player == self.owner and former != none { give_gold(hex, loot) }
  woolly_rhino:
    text: Slow to turn, and terrible once it has.
    steps: 4
    combat: D4
    move: 2
    cost: 2
  yeti:
    text: A brawler from the high snows, at home in mountains.
    steps: 4
    combat: C3
    move: 2
    cost: 2
    traits: [mountainfolk]

  # Dwarves: armour and craft.
  shield_thane:
    text: A hero who turns aside the first hit on his side in each battle. Spells get past him.
    steps: 1
    combat: C3
    move: 2
    cost: 7
    traits: [hero]
    effects: |
      nearby on before_hit if block in friends and not magic and not self.has_parried {
        self.has_parried = true
        cancel()
      }
      on combat_start { self.has_parried = false }
  forge_priest:
    text: A cleric who mends artifacts and wards off spells. At home in mountains.
    steps: 3
    combat: C1
    move: 2
    cost: 2
    traits: [cleric, mountainfolk]
    spells: [reforge, anvil_ward]
  ironclad:
    text: A slow ship that hits hard.
    steps: 4
    combat: C4
    move: 2
    cost: 3
    traits: [aquatic]
  sea_gate:
    text: A fortified haven. It travels only by ship.
    steps: 2
    combat: C3
    move: 0
    cost: 2
    traits: [haven]
  goat_riders:
    text: Dwarves in a hurry. At home in mountains.
    steps: 4
    combat: B2
    move: 3
    cost: 3
    traits: [mountainfolk]

  # Elves: the first shot, and the forest.
  deadeye:
    text: A hero who gets in a free shot of {shots} die as each battle begins.
    steps: 1
    combat: A3
    move: 3
    cost: 9
    traits: [hero]
    figures: {shots: 1}
    effects: |
      on battle_start { strike(dice=shots, firepower=self.firepower) }
  grove_keeper:
    text: A cleric who heals friends and holds enemies fast. At home in forest.
    steps: 3
    combat: B1
    move: 2
    cost: 2
    traits: [cleric, woodfolk]
    spells: [laying_on_hands, grasping_roots]
  swan_ship:
    text: The fastest ship afloat, and the first to shoot.
    steps: 3
    combat: A1
    move: 4
    cost: 1
    traits: [aquatic]
  beacon_quay:
    text: A haven watched by archers. It travels only by ship.
    steps: 2
    combat: A2
    move: 0
    cost: 2
    traits: [haven]
  stag_riders:
    text: Cavalry that gallops through forest.
    steps: 4
    combat: B2
    move: 3
    cost: 3
    traits: [woodfolk]

  # Feudals: discipline, sieges and trade.
  standard_bearer:
    text: >-
      A hero. The other blocks on his side have +{bonus} firepower while they are down to
      {remnant} steps or fewer.
    steps: 1
    combat: C2
    move: 2
    cost: 6
    traits: [hero]
    figures: {bonus: 1, remnant: 2}
    effects: |
      nearby firepower += bonus if block != self and block in friends and block.steps <= remnant
  abbot:
    text: A cleric who heals, and who raises gold in conquered cities.
    steps: 3
    combat: D1
    move: 2
    cost: 2
    traits: [cleric]
    spells: [laying_on_hands, alms]
  carrack:
    text: A sturdy warship.
    steps: 4
    combat: C3
    move: 3
    cost: 2
    traits: [aquatic]
  merchant_wharf:
    text: A haven whose port earns {trade} more gold a turn. It travels only by ship.
    steps: 1
    combat: D1
    move: 0
    cost: 6
    traits: [haven]
    figures: {trade: 1}
    effects: income += trade if hex.port
  siege_tower:
    text: Has +{bonus} firepower when it attacks a city.
    steps: 4
    combat: C2
    move: 1
    cost: 1
    figures: {bonus: 2}
    effects: firepower += bonus if hex.city and self.camp == attacker

  # Orcs: cheap, many and expendable.
  taskmaster:
    text: A hero who drives his troops on, at their expense.
    steps: 1
    combat: C3
    move: 3
    cost: 3
    traits: [hero]
    figures: {toll: 1, bonus: 1}
    actions:
      flog:
        text: >-
          Once a turn, another of your blocks here that has yet to move loses {toll} step, and
          has +{bonus} move this turn. It cannot lose its last.
        phase: move
        uses: nothing
        choose:
          victim: >-
            friends where it.owner == player and it.steps > toll and it.move > 0 and not it.moved
            and it != self
        effect: |
          lose_steps(victim, toll)
          grant { move += bonus } to victim for turn
  witch_doctor:
    text: A cleric who slows enemies and maddens friends. At home in swamp.
    steps: 3
    combat: B1
    move: 2
    cost: 2
    traits: [cleric, amphibian]
    spells: [evil_eye, toadstool_brew]
  raft_raiders:
    text: Many orcs on a few logs.
    steps: 4
    combat: C1
    move: 2
    cost: 1
    traits: [aquatic]
  pirate_den:
    text: A haven full of cut-throats. It travels only by ship.
    steps: 4
    combat: C1
    move: 0
    cost: 1
    traits: [haven]
  scorpion_riders:
    text: A heavy sting, at home in desert.
    steps: 4
    combat: C3
    move: 3
    cost: 3
    traits: [nomad]

  # Undead: they wear the living down.
  reaper:
    text: >-
      A hero. Each time an enemy in his battle is eliminated, the weakest wounded block on his
      side gains {feast} step.
    steps: 1
    combat: B3
    move: 2
    cost: 5
    traits: [hero]
    figures: {feast: 1}
    effects: |
      nearby on elimination if hex == battle and opposed(self, block) {
        heal(lowest(friends where it.steps < it.max_steps, by=it.steps), feast)
      }
  grave_priest:
    text: A cleric whose curses work slowly and surely.
    steps: 3
    combat: C1
    move: 2
    cost: 2
    traits: [cleric]
    spells: [wasting_curse, evil_eye]
  ghost_ship:
    text: A ship that passes through enemy blocks without stopping.
    steps: 4
    combat: B2
    move: 3
    cost: 2
    traits: [aquatic]
    effects: passes_enemies = true
  tomb_guard:
    text: Slow and enduring, and at home in desert.
    steps: 4
    combat: D4
    move: 1
    cost: 2
    traits: [nomad]
  carrion_crows:
    text: Feeble flyers, good for pinning and for empty cities.
    steps: 3
    combat: B1
    move: 3
    cost: 2
    traits: [flyer]
