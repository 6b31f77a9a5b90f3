format: 1

traits:
  bonus:
    pattern: Fights better, always or in some terrain or kind of battle.
    needs_one_of: [firepower, dice]
    figures:
      firepower: &firepower {default: 0, minimum: -5, maximum: 5, text: Added to firepower.}
      dice: &dice {default: 0, minimum: -4, maximum: 20, text: Added to the dice rolled.}
      terrain: &terrain {type: set of terrain, default: [], text: It counts only in these.}
      city: {default: false, text: Whether it counts only in a city.}
      when: &when
        values: [always, attacking, defending]
        default: always
        text: In which battles it counts.
      first_round: {default: false, text: Whether it counts only in the first round.}
      against: {type: set of trait, default: [], text: An enemy here must have one of these.}
      outnumbering: {default: false, text: Whether its side must have more blocks in the battle.}
    text: >-
      Has {and: {firepower? {firepower:+} firepower}|{dice? {dice:+die|dice}}}
      {first_round? in the first round} {when=attacking? when it attacks}
      {when=defending? when it defends}
      {terrain? in {terrain:lower} {city? cities|hexes}|{city? in a city}}
      {against? against {against} blocks}
      {outnumbering? if its side has more blocks in the battle than the enemy}.
    # `against` waits until the battle is revealed, or the rating would give a hidden block away.
    effects: |
      firepower += firepower if firepower != 0 and (not any(terrain) or hex.terrain in terrain)
        and (not city or hex.city) and (not first_round or round == 1)
        and (when != attacking or self.camp == attacker)
        and (when != defending or self.camp == defender)
        and (not outnumbering or any(enemies) and count(friends) > count(enemies))
        and (not any(against)
          or battle == here and any(enemies where any(it.traits where it in against)))
      dice += dice if dice != 0 and (not any(terrain) or hex.terrain in terrain)
        and (not city or hex.city) and (not first_round or round == 1)
        and (when != attacking or self.camp == attacker)
        and (when != defending or self.camp == defender)
        and (not outnumbering or any(enemies) and count(friends) > count(enemies))
        and (not any(against)
          or battle == here and any(enemies where any(it.traits where it in against)))

  aura:
    pattern: Makes its neighbours, the other friends in its hex, fight better.
    needs_one_of: [firepower, dice]
    figures:
      firepower: *firepower
      dice: *dice
      only: {type: set of trait, default: [], text: It helps only blocks with one of these.}
      terrain: *terrain
      when: *when
    text: >-
      The other {only} blocks of its side in its hex have
      {and: {firepower? {firepower:+} firepower}|{dice? {dice:+die|dice}}}
      {when=attacking? when they attack} {when=defending? when they defend}
      {terrain? in {terrain:lower} hexes}.
    effects: |
      nearby firepower += firepower if firepower != 0 and block != self and block in friends
        and (not any(only) or any(block.traits where it in only))
        and (not any(terrain) or hex.terrain in terrain)
        and (when != attacking or self.camp == attacker)
        and (when != defending or self.camp == defender)
      nearby dice += dice if dice != 0 and block != self and block in friends
        and (not any(only) or any(block.traits where it in only))
        and (not any(terrain) or hex.terrain in terrain)
        and (when != attacking or self.camp == attacker)
        and (when != defending or self.camp == defender)

  fear:
    pattern: Makes the enemies in its battle fight worse.
    needs_one_of: [firepower, dice]
    figures:
      firepower: {default: 0, minimum: 0, maximum: 5, text: Firepower lost. It stays 1 or more.}
      dice: {default: 0, minimum: 0, maximum: 4, text: Dice lost.}
      except: {type: set of trait, default: [], text: It spares blocks with one of these.}
    text: >-
      Enemies in its battle {and: {firepower? have -{firepower} firepower (never below 1)}
      |{dice? roll {dice:die|dice} fewer}}. {except? {except:and} blocks are immune.}
    effects: |
      nearby firepower -= firepower if firepower > 0 and battle == here and block in enemies
        and not any(block.traits where it in except)
      nearby firepower at least 1 if firepower > 0 and battle == here and block in enemies
        and not any(block.traits where it in except)
      nearby dice -= dice if dice > 0 and battle == here and block in enemies
        and not any(block.traits where it in except)

  native:
    pattern: Is at home in a terrain, as woodfolk are in forest.
    figures:
      terrain: {type: set of terrain, text: Where it is at home.}
      firepower: {<<: *firepower, default: 1}
      crosses: {type: set of hexside, default: [], text: Hexsides that it may cross.}
    text: >-
      Enters {terrain:lower} hexes without stopping
      {firepower? , and has {firepower:+} firepower there}.
      {crosses? May cross {crosses:lower} hexsides.}
    effects: |
      enters = true if hex.terrain in terrain
      stands = true if hex.terrain in terrain
      stops = false if hex.terrain in terrain
      firepower += firepower if firepower != 0 and hex.terrain in terrain
      crosses = true if hexside in crosses

  speed:
    pattern: Moves further. It is meant for an artifact, whose traits are its carrier's.
    figures:
      move: {default: 1, minimum: 1, maximum: 20, text: Added to the move.}
    text: Has {move:+} move, if it can move at all.
    effects: move += move if self.unit.move > 0

  armour:
    pattern: Takes several hits to lose a step.
    figures:
      hits: {default: 2, minimum: 2, maximum: 6, text: The hits in one battle that take a step.}
      terrain: *terrain
      when: *when
    text: >-
      Loses a step only for every {hits} hits in a battle {when=attacking? when it attacks}
      {when=defending? when it defends} {terrain? in {terrain:lower} hexes}.
    effects: |
      hits_per_step at least hits if (not any(terrain) or hex.terrain in terrain)
        and (when != attacking or self.camp == attacker)
        and (when != defending or self.camp == defender)

  immune:
    pattern: Is safe from spells, or from being routed.
    needs_one_of: [spells, routs]
    figures:
      spells: {default: true, text: "Whether spells cannot hit, drain or rout it."}
      routs: {default: false, text: Whether nothing can rout or teleport it.}
    text: >-
      {spells? Spells cannot hit, drain or rout it.}
      {routs? It cannot be routed or moved by magic, but may still retreat by choice.}
    effects: |
      spell_proof = true if spells
      movable = false if routs

  first_strike:
    pattern: Rolls dice before the first round.
    figures:
      dice: {default: 2, minimum: 1, maximum: 100, text: How many dice it rolls.}
      when: *when
    text: >-
      Rolls {dice:die|dice} at its own firepower as a battle begins
      {when=attacking? , if it attacks} {when=defending? , if it defends}.
    effects: |
      on battle_start if (when != attacking or self.camp == attacker)
        and (when != defending or self.camp == defender) {
        strike(dice=dice, firepower=self.firepower)
      }

  regenerate:
    pattern: Regains steps by itself.
    figures:
      steps: &steps {default: 1, minimum: 1, maximum: 4, text: The steps that are regained.}
      after:
        values: [turn, round, victory, hit]
        default: turn
        text: "After each turn, round of battle, battle won, or time that it fires and hits."
    text: >-
      Regains {steps:step|steps} {after=turn? as each turn ends}
      {after=round? as each round of battle ends}
      {after=victory? after each battle that its side wins}
      {after=hit? when it fires and scores any hit}.
    effects: |
      on turn_end if after == turn { heal(self, steps) }
      on round_end if after == round { heal(self, steps) }
      on battle_end if after == victory and self.owner in winners { heal(self, steps) }
      on fire if after == hit and hits > 0 { heal(self, steps) }

  healer:
    pattern: Gives steps back to its neighbours as each turn ends.
    figures:
      steps: *steps
      each: {default: false, text: "Whether it heals all of them, or only the weakest."}
    text: >-
      As each turn ends, {each? every other wounded block|the weakest other wounded block} of its
      side in its hex regains {steps:step|steps}.
    effects: |
      on turn_end {
        let wounded = friends where it != self and it.steps < it.max_steps
        if each { heal(wounded, steps) } else { heal(lowest(wounded, by=it.steps), steps) }
      }

  income:
    pattern: Makes the city that it stands in earn more.
    figures:
      gold: {default: 1, minimum: 1, text: Added to the city's income.}
      port: {default: false, text: Whether the city must be a port.}
    text: The {port? port|city} that it stands in earns {gold} more gold a turn.
    effects: income += gold if not port or hex.port

  plunder:
    pattern: Finds gold in the cities that it takes.
    figures:
      gold: {default: 2, minimum: 1, text: The gold that the city gains.}
    text: When it helps to take a city from an enemy, that city gains {gold} gold.
    effects: on capture if player == self.owner and former != none { give_gold(hex, gold) }

  pin:
    pattern: Pins more defenders than one.
    figures:
      blocks: {default: 2, minimum: 0, maximum: 20, text: How many defenders it pins.}
    text: Pins {blocks? {blocks:defender|defenders}|no defenders}.
    effects: pins = blocks
