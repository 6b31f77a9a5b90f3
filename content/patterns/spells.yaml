format: 1

spells:
  volley:
    pattern: Rolls dice at the enemy, aimed or not.
    level: 1
    phase: combat
    figures:
      dice: {default: 4, minimum: 1, maximum: 100, text: How many dice it rolls.}
      firepower: {default: 3, minimum: 1, maximum: 6, text: The highest die that hits.}
      aimed: {default: false, text: Whether the caster chooses the enemy that takes the hits.}
      each: {default: false, text: Whether it rolls separately against every enemy.}
      only: &only {type: set of trait, default: [], text: It touches only blocks with one of these.}
      except: &except {type: set of trait, default: [], text: It spares blocks with one of these.}
      full_moon: {default: 0, minimum: 0, maximum: 6, text: Another firepower for the full moon.}
      stray: {default: 0, minimum: 0, maximum: 100, text: Dice then rolled at the caster's friends.}
      sacrifice: {default: 0, minimum: 0, maximum: 4, text: Steps that a friend gives up for it.}
      cast_in: &cast_in {type: set of terrain, default: [], text: Where the caster must stand.}
      attacking: &attacking {default: false, text: Whether only an attacker may cast it.}
      not_at_home: &not_at_home {default: false, text: Whether it is barred in home cities.}
    text: >-
      {sacrifice? Sacrifice {sacrifice:step|steps} of another of your blocks here.}
      Roll {dice:die|dice} at firepower {firepower}
      {aimed? against an enemy {only? {only} block} that you choose
      |{each? against each enemy {only? {only} block} here|{only? against enemy {only} blocks}}}.
      {full_moon? At full moon the firepower is {full_moon}.}
      {except? {except:and} blocks take none of the hits.}
      {stray? Then roll {stray:die|dice} against your side's other blocks.}
      {cast_in? Cast only in {cast_in:lower} hexes.} {attacking? Only when you attack.}
      {not_at_home? Not in your home cities.}
    when: &conditions >-
      (not any(cast_in) or here.terrain in cast_in) and (not attacking or self.camp == attacker)
      and not (not_at_home and here.home == player)
    choose:
      victim:
        from: friends where it != self and it.owner == player and it.steps >= sacrifice
        if: sacrifice
      foe: &foe
        from: >-
          enemies where (not any(only) or any(it.traits where it in only))
          and not any(it.traits where it in except)
        if: aimed
    effect: |
      if sacrifice > 0 { lose_steps(victim, sacrifice) }
      let power = if full_moon > 0 and moon == full then full_moon else firepower
      if each { for one in foe { strike(dice=dice, firepower=power, target=one) } }
      else if aimed or any(only + except) { strike(dice=dice, firepower=power, target=foe) }
      else { strike(dice=dice, firepower=power) }
      if stray > 0 { strike(dice=stray, firepower=power, target=friends - self) }

  drain:
    pattern: Takes steps from the enemy with no roll, and may give them to the caster.
    level: 1
    phase: combat
    figures:
      steps: {default: 1, minimum: 1, maximum: 4, text: The steps that an enemy loses.}
      aimed: &one_foe {default: true, text: "One enemy that the caster chooses, or else all here."}
      heals: {default: true, text: Whether the caster regains the steps that are lost.}
      dice: {default: 0, minimum: 0, maximum: 100, text: Dice then rolled at the enemy.}
      firepower: {default: 3, minimum: 1, maximum: 6, text: The firepower of those dice.}
      only: *only
      except: *except
      cast_in: *cast_in
      attacking: *attacking
      not_at_home: *not_at_home
    text: >-
      {aimed? An enemy {only? {only} block} that you choose|Every enemy {only? {only} block} here}
      loses {steps:step|steps}, with no roll. {except? {except:and} blocks lose none.}
      {heals? The caster, if it lives, regains what is lost.}
      {dice? Then roll {dice:die|dice} at firepower {firepower}.}
      {cast_in? Cast only in {cast_in:lower} hexes.} {attacking? Only when you attack.}
      {not_at_home? Not in your home cities.}
    when: *conditions
    choose: {foe: *foe}
    effect: |
      if heals { drain(foe, steps) } else { lose_steps(foe, steps) }
      if dice > 0 { strike(dice=dice, firepower=firepower) }

  rout:
    pattern: Makes enemies retreat at once.
    level: 2
    phase: combat
    figures:
      steps: &weak {default: 4, minimum: 1, maximum: 4, text: The most steps that it may have.}
      aimed: *one_foe
      only: *only
      except: *except
      cast_in: *cast_in
      attacking: *attacking
      not_at_home: *not_at_home
    text: >-
      Rout {aimed? one|every} enemy {only? {only} block} here
      {steps=4?|that has no more than {steps:step|steps}}.
      {except? {except:and} blocks are immune.}
      {cast_in? Cast only in {cast_in:lower} hexes.} {attacking? Only when you attack.}
      {not_at_home? Not in your home cities.}
    when: *conditions
    choose:
      foe: &weak_foe
        from: >-
          enemies where it.steps <= steps and (not any(only) or any(it.traits where it in only))
          and not any(it.traits where it in except)
        if: aimed
    effect: rout(foe)

  charm:
    pattern: Brings enemies over to the caster's side for a time.
    level: 3
    phase: combat
    figures:
      steps: {<<: *weak, default: 2}
      lasts: &lasts {type: duration, default: battle, text: How long it lasts.}
      aimed: *one_foe
      only: *only
      except: {<<: *except, default: [castle, wizard]}
      cast_in: *cast_in
      attacking: *attacking
      not_at_home: *not_at_home
    text: >-
      {aimed? One|Every} enemy {only? {only} block} here
      {steps=4?|that has no more than {steps:step|steps}} is yours {lasts}.
      {except? {except:and} blocks are immune.}
      {cast_in? Cast only in {cast_in:lower} hexes.} {attacking? Only when you attack.}
      {not_at_home? Not in your home cities.}
    when: *conditions
    choose: {foe: *weak_foe}
    effect: convert(foe, player, lasts=lasts)

  curse:
    pattern: Weakens enemies for a time.
    level: 1
    phase: combat
    needs_one_of: [firepower, dice, slow, poison]
    figures:
      firepower: {default: 0, minimum: 0, maximum: 5, text: Firepower lost. It stays 1 or more.}
      dice: {default: 0, minimum: 0, maximum: 4, text: Dice lost.}
      slow: {default: false, text: Whether the enemy acts as a D.}
      poison: {default: 0, minimum: 0, maximum: 3, text: Steps lost as each round ends.}
      steps: {default: 0, minimum: 0, maximum: 4, text: Steps lost at once.}
      worse_in: {type: set of terrain, default: [], text: Where 1 more firepower is lost.}
      lasts: *lasts
      aimed: *one_foe
      only: *only
      except: *except
      cast_in: *cast_in
      attacking: *attacking
      not_at_home: *not_at_home
    text: >-
      {aimed? An enemy {only? {only} block} that you choose|Every enemy {only? {only} block} here}
      is cursed {lasts}: it {and: {firepower? has -{firepower} firepower (never below 1)}
      |{dice? rolls {dice:die|dice} fewer}|{slow? acts as a D}
      |{poison? loses {poison:step|steps} as each round ends (never its last)}}.
      {worse_in? In {worse_in:lower} hexes it has {firepower? a further} -1 firepower.}
      {steps? It also loses {steps:step|steps} at once, with no roll.}
      {except? {except:and} blocks are immune.}
      {cast_in? Cast only in {cast_in:lower} hexes.} {attacking? Only when you attack.}
      {not_at_home? Not in your home cities.}
    when: *conditions
    choose: {foe: *foe}
    effect: |
      if any(worse_in) {
        grant {
          firepower -= if terrain in worse_in then firepower + 1 else firepower
          firepower at least 1
        } to foe for lasts
      } else if firepower > 0 {
        grant { firepower -= firepower; firepower at least 1 } to foe for lasts
      }
      if dice > 0 { grant { dice -= dice } to foe for lasts }
      if slow { grant { rank at least 8 } to foe for lasts }
      if poison > 0 {
        grant { on round_end { lose_steps(self, min(poison, self.steps - 1)) } } to foe for lasts
      }
      if steps > 0 { lose_steps(foe, steps) }

  bonus:
    pattern: Strengthens friends for a time, or gives them a trait.
    level: 1
    phase: combat
    needs_one_of: [firepower, dice, move, trait, unhindered, spell_proof]
    figures:
      firepower: {default: 0, minimum: -5, maximum: 5, text: Added to firepower.}
      dice: {default: 0, minimum: -4, maximum: 20, text: Added to the dice rolled.}
      move: {default: 0, minimum: 0, maximum: 20, text: Added to the move of blocks that have one.}
      trait: {type: set of trait, default: [], text: Traits that they gain.}
      unhindered: {default: false, text: Whether no terrain stops them.}
      spell_proof: {default: false, text: "Whether spells cannot hit, drain or rout them."}
      hold_until: {default: 0, minimum: 0, maximum: 100, text: No retreat before this round.}
      terrain: {type: set of terrain, default: [], text: Where the firepower and dice count.}
      lasts: *lasts
      aimed: {default: false, text: "One friend that the caster chooses, or else all here."}
      caster: {default: true, text: Whether the caster may gain it too.}
      only: *only
      except: *except
      cast_in: *cast_in
      attacking: *attacking
      not_at_home: *not_at_home
    text: >-
      {aimed? {caster? One|Another} {only} block of your side here has
      |Your side's {caster?|other} {only} blocks here have}
      {and: {firepower? {firepower:+} firepower {terrain? in {terrain:lower} hexes}}
      |{dice? {dice:+die|dice} {terrain? in {terrain:lower} hexes}}|{move? {move:+} move}
      |{trait? {trait:and}}|{unhindered? sure feet (no terrain stops {aimed? it|them})}
      |{spell_proof? a ward (spells cannot hit, drain or rout {aimed? it|them})}} {lasts}.
      {hold_until? {aimed? It|They} cannot choose to retreat before round {hold_until}.}
      {except? {except:and} blocks gain nothing.} {move? A block with no move gains nothing.}
      {cast_in? Cast only in {cast_in:lower} hexes.} {attacking? Only when you attack.}
      {not_at_home? Not in your home cities.}
    when: *conditions
    choose:
      friend:
        from: >-
          friends where (caster or it != self) and (move == 0 or it.move > 0)
          and (not any(only) or any(it.traits where it in only))
          and not any(it.traits where it in except)
        if: aimed
    effect: |
      for gift in trait { grant gift to friend for lasts }
      if firepower != 0 {
        if any(terrain) {
          grant { firepower += firepower if hex.terrain in terrain } to friend for lasts
        } else { grant { firepower += firepower } to friend for lasts }
      }
      if dice != 0 {
        if any(terrain) { grant { dice += dice if hex.terrain in terrain } to friend for lasts }
        else { grant { dice += dice } to friend for lasts }
      }
      if move > 0 { grant { move += move } to friend for lasts }
      if unhindered { grant { stops = false } to friend for lasts }
      if spell_proof { grant { spell_proof = true } to friend for lasts }
      if hold_until > 0 { grant { retreat_round at least hold_until } to friend for lasts }

  heal:
    pattern: Gives steps back to friends.
    level: 1
    phase: combat
    figures:
      steps: {default: 1, minimum: 1, maximum: 4, text: The steps that a block regains.}
      aimed: {default: true, text: "One friend that the caster chooses, or else all here."}
      casters: {default: false, text: Whether it heals blocks that know spells.}
      only: *only
      except: *except
      cast_in: *cast_in
      attacking: *attacking
      not_at_home: *not_at_home
    text: >-
      {aimed? One|Each} wounded {only} block of your side here regains {steps:step|steps}.
      {except? {except:and} blocks regain none.} {casters?|It does not heal a caster.}
      {cast_in? Cast only in {cast_in:lower} hexes.} {attacking? Only when you attack.}
      {not_at_home? Not in your home cities.}
    when: *conditions
    choose:
      friend:
        # Casters that healed each other could pass steps round for ever.
        from: >-
          friends where it.steps < it.max_steps and (casters or not any(it.spells))
          and (not any(only) or any(it.traits where it in only))
          and not any(it.traits where it in except)
        if: aimed
    effect: heal(friend, steps)

  recharge:
    pattern: Gives steps back to an artifact.
    level: 1
    phase: move
    figures:
      steps: {default: 2, minimum: 1, maximum: 4, text: The steps that it regains.}
      cast_in: *cast_in
      attacking: *attacking
      not_at_home: *not_at_home
    text: >-
      An artifact that your side carries here regains {steps:step|steps}.
      {cast_in? Cast only in {cast_in:lower} hexes.} {attacking? Only when you attack.}
      {not_at_home? Not in your home cities.}
    when: *conditions
    choose: {bearer: friends where it.artifact != none}
    effect: charge(bearer.artifact, steps)

  summon:
    pattern: Brings a block of one unit to the caster.
    level: 2
    phase: combat
    figures:
      unit: {type: unit, text: The unit that comes.}
      steps: &strength {default: 2, minimum: 1, maximum: 4, text: The steps that it comes with.}
      pool: {default: true, text: "Whether it is taken from the pool, for good, if it is there."}
      conjured: {default: true, text: Whether it otherwise comes from nowhere.}
      lasts: {<<: *lasts, text: How long a conjured one stays.}
      cast_in: *cast_in
      attacking: *attacking
      not_at_home: *not_at_home
    needs_one_of: [pool, conjured]
    text: >-
      One {unit} {pool? from your pool} joins the caster with {steps:step|steps}
      {pool? . {conjured? If none is there, one is conjured {lasts}.}|, and stays {lasts}.}
      {cast_in? Cast only in {cast_in:lower} hexes.} {attacking? Only when you attack.}
      {not_at_home? Not in your home cities.}
    when: >-
      can_stand(unit, here) and (conjured or unit in player.pool)
      and (not any(cast_in) or here.terrain in cast_in) and (not attacking or self.camp == attacker)
      and not (not_at_home and here.home == player)
    effect: |
      if pool and unit in player.pool { summon(unit, here, player, steps=steps) }
      else { conjure(unit, here, player, steps=steps, lasts=lasts) }

  muster:
    pattern: Brings a block that the caster chooses from the pool.
    level: 2
    phase: move
    figures:
      cost: {default: 2, minimum: 1, text: The most that the unit may cost a step.}
      steps: *strength
      only: *only
      except: {<<: *except, default: [wizard]}
      cast_in: *cast_in
      attacking: *attacking
      not_at_home: *not_at_home
    text: >-
      One {only} block from your pool that can move, and costs no more than {cost} a step, joins the
      caster with {steps:step|steps}. {except? {except:and} blocks cannot come.}
      {cast_in? Cast only in {cast_in:lower} hexes.} {attacking? Only when you attack.}
      {not_at_home? Not in your home cities.}
    when: *conditions
    choose:
      troop: >-
        player.pool where it.cost <= cost and it.move > 0 and can_stand(it, here)
        and (not any(only) or any(it.traits where it in only))
        and not any(it.traits where it in except)
    effect: summon(troop, here, player, steps=steps)

  teleport:
    pattern: Sends friends to another hex.
    level: 1
    phase: move
    figures:
      range: &range {default: 3, minimum: 1, maximum: 100, text: How many hexes away it reaches.}
      aimed: {default: true, text: "One friend that the caster chooses, or else all here."}
      terrain: {type: set of terrain, default: [], text: What the hex must be.}
      near: {type: set of terrain, default: [], text: What the hex must be in or beside.}
      only: *only
      except: {<<: *except, default: [castle]}
      cast_in: *cast_in
      attacking: *attacking
      not_at_home: *not_at_home
    text: >-
      Send {aimed? one|all} of your {only} blocks here to any {terrain:lower} hex within
      {range:hex|hexes} that {near? is in or beside {near:lower} terrain and} holds no enemy.
      {except? {except:and} blocks cannot go.} It does not use up the move of any but the caster.
      {cast_in? Cast only in {cast_in:lower} hexes.} {attacking? Only when you attack.}
      {not_at_home? Not in your home cities.}
    when: *conditions
    choose:
      friend:
        from: >-
          friends where it.owner == player and (not any(only) or any(it.traits where it in only))
          and not any(it.traits where it in except)
        if: aimed
      goal: >-
        hexes(within=range) where it != here and (not any(terrain) or it.terrain in terrain)
        and (not any(near) or any(hexes(within=1, of=it) where it.terrain in near))
    effect: teleport(friend, goal)

  scout:
    pattern: Shows hidden enemies.
    level: 1
    phase: move
    figures:
      range: *range
      aimed: {default: true, text: "One hex that the caster chooses, or else all in range."}
      lasts: {<<: *lasts, default: turn}
      cast_in: *cast_in
      attacking: *attacking
      not_at_home: *not_at_home
    text: >-
      See {aimed? the enemy blocks in one hex|every enemy block} within {range:hex|hexes}, {lasts}.
      {cast_in? Cast only in {cast_in:lower} hexes.} {attacking? Only when you attack.}
      {not_at_home? Not in your home cities.}
    when: *conditions
    choose:
      spot: {from: "hexes(within=range) where hostile(it, player)", if: aimed}
    effect: scout([one.blocks for one in spot], player, lasts=lasts)

  gold:
    pattern: Adds gold to a city.
    level: 1
    phase: move
    figures:
      gold: {default: 3, minimum: 1, text: The gold that the city gains.}
      range: {<<: *range, default: 0, minimum: 0}
      conquered: {default: false, text: Whether it must be an enemy's home city.}
      not_at_home: {default: false, text: Whether the caster's home cities cannot gain it.}
      cast_in: *cast_in
    text: >-
      {range? A city of yours within {range:hex|hexes}|The caster's city, if it is yours,} gains
      {gold} gold. {conquered? It must be an enemy's home city.}
      {not_at_home? Not one of your home cities.} {cast_in? Cast only in {cast_in:lower} hexes.}
    when: >-
      (not any(cast_in) or here.terrain in cast_in) and (range > 0 or here.controller == player
      and not (not_at_home and here.home == player)
      and (not conquered or here.home in player.enemies))
    choose:
      town:
        from: >-
          hexes(within=range) where it.controller == player
          and not (not_at_home and it.home == player)
          and (not conquered or it.home in player.enemies)
        if: range
    effect: give_gold(town, gold)

  steal:
    pattern: Takes gold from an enemy city.
    level: 1
    phase: move
    figures:
      gold: {default: 3, minimum: 1, text: The most gold that it takes.}
      range: *range
      cast_in: *cast_in
    text: >-
      Take up to {gold} gold from an enemy city within {range:hex|hexes}. It goes to your city
      nearest the caster. {cast_in? Cast only in {cast_in:lower} hexes.}
    when: any(player.cities) and (not any(cast_in) or here.terrain in cast_in)
    choose:
      victim: hexes(within=range) where it.gold > 0 and it.controller in player.enemies
    effect: give_gold(lowest(player.cities, by=distance(here, it)), take_gold(victim, gold))

  change_terrain:
    pattern: Turns a hex into another terrain.
    level: 1
    phase: move
    figures:
      becomes: {type: terrain, default: forest, text: What the hex becomes.}
      terrain:
        type: set of terrain
        default: [clear, forest, swamp, desert]
        text: What the hex may be beforehand.
      range: {<<: *range, default: 1}
      lasts: {<<: *lasts, default: good}
      blocks: {default: 0, minimum: 0, text: The most blocks that the hex may hold; 0 for any.}
      not_at_home: {default: false, text: Whether the caster's home cities cannot be changed.}
      cast_in: *cast_in
    text: >-
      One {terrain:lower} hex within {range:hex|hexes} becomes {becomes:lower} {lasts}.
      {blocks? It may hold no more than {blocks:block|blocks}.}
      {not_at_home? Not one of your home cities.} {cast_in? Cast only in {cast_in:lower} hexes.}
    when: &on_its_ground not any(cast_in) or here.terrain in cast_in
    choose:
      ground: >-
        hexes(within=range) where it.terrain != becomes
        and (not any(terrain) or it.terrain in terrain)
        and (blocks == 0 or count(it.blocks) <= blocks) and not (not_at_home and it.home == player)
    effect: set_terrain(ground, becomes, lasts=lasts)

  change_hexsides:
    pattern: Lays roads, bridges or the like on the sides of a hex.
    level: 1
    phase: move
    figures:
      becomes: {type: hexside, default: road, text: What the hexsides become.}
      hexside: {type: hexside, default: none, text: What they are beforehand; `none` for plain.}
      terrain: {type: set of terrain, default: [], text: What the hex must be.}
      not_toward: {type: set of terrain, default: [], text: Sides that face these stay as they are.}
      range: {<<: *range, default: 1}
      lasts: {<<: *lasts, default: good}
      cast_in: *cast_in
    text: >-
      Every {hexside? {hexside:lower}|plain} hexside of one {terrain:lower} hex within
      {range:hex|hexes} becomes {becomes:lower} {lasts}, for all players.
      {not_toward? Not those toward {not_toward:lower} hexes.}
      {cast_in? Cast only in {cast_in:lower} hexes.}
    when: *on_its_ground
    choose:
      ground: >-
        [one for one in hexes(within=range) where (not any(terrain) or one.terrain in terrain)
        and any(one.neighbours where hexside_between(one, it) == hexside)]
    effect: |
      let open = ground.neighbours where it.terrain not in not_toward
      set_hexside(ground, open where hexside_between(ground, it) == hexside, becomes, lasts=lasts)
