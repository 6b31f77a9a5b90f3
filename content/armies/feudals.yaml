format: 1
pack:
  id: feudals
  name: Feudals
  version: "1"
  requires: [core]
  text: >-
    The Feudals and their spells. A unit's `published` lists its figures from the published game;
    all other figures are this project's design.

armies:
  feudals:
    name: Feudals
    colour: "#8a5a2b"
    text: >-
      Knights and their levies: the best troops on open ground, with the means to hold what they
      take.
    blocks:
      court_mage: 1
      citadel: 1
      peasant: 2
      yeoman: 1
      man_at_arms: 1
      longbowman: 1
      knight: 1

units:
  court_mage:
    name: Court Mage
    text: The Feudals' wizard, as much quartermaster as magician.
    steps: 4
    combat: A+1
    move: 2
    cost: 2
    traits: [wizard]
    spells: [fireball, kings_highway, war_chest, call_to_arms, aegis, crusade]
    published: [steps, combat, cost]  # Of the rating, only the A+.
  citadel:
    name: Citadel
    text: The Feudals' castle, the strongest on level ground.
    steps: 4
    combat: C4
    move: 0
    cost: 2
    traits: [castle]
    published: [cost]
  peasant:
    name: Peasant
    text: Cheap foot with flails, last to swing but heavy when they do.
    steps: 4
    combat: D2
    move: 2
    cost: 1
  yeoman:
    name: Yeoman
    text: A cheap bow that shoots early.
    steps: 4
    combat: A1
    move: 2
    cost: 1
  man_at_arms:
    name: Man at Arms
    text: >-
      Armoured foot: slow to strike, but it strikes hard.
    steps: 4
    combat: C3
    move: 2
    cost: 2
  longbowman:
    name: Longbowman
    text: Thins the enemy before the lines meet.
    steps: 3
    combat: A3
    move: 2
    cost: 4
  knight:
    name: Knight
    text: Heavy horse, whose first charge can decide a battle.
    steps: 4
    combat: B3
    move: 3
    cost: 4
    traits: [lance]

traits:
  lance:
    name: Lance
    text: Has +{bonus} firepower in the first round when it attacks on clear, coast or desert.
    figures: {bonus: 2}
    effects: |
      firepower += bonus if round == 1 and self.camp == attacker
        and terrain in [clear, coast, desert]

spells:
  fireball:
    name: Fireball
    text: Roll {rolls} dice at firepower {power}.
    level: 1
    phase: combat
    figures: {rolls: 3, power: 4}
    effect: strike(dice=rolls, firepower=power)
  kings_highway:
    name: King's Highway
    text: >-
      For this turn, roads cross the plain sides of a forest, swamp or desert hex at range {reach}
      or less, except those toward mountains or the sea. Anyone may use them.
    level: 1
    phase: move
    figures: {reach: 2}
    choose:
      ground: hexes(within=reach) where it.terrain in [forest, swamp, desert]
    effect: |
      let open = ground.neighbours where it.terrain not in [mountain, sea]
      set_hexside(ground, open where hexside_between(ground, it) == none, road, lasts=turn)
  war_chest:
    name: War Chest
    text: A city of yours at range {reach} or less gains {purse} gold. Not one of your home cities.
    level: 1
    phase: move
    figures: {reach: 1, purse: 4}
    choose:
      town: hexes(within=reach) where it.controller == self.owner and it.home != self.owner
    effect: give_gold(town, purse)
  call_to_arms:
    name: Call to Arms
    text: >-
      A troop from your pool that costs no more than {dearest} a step joins the caster with
      {strength} steps. Not in your home cities.
    level: 2
    phase: move
    figures: {dearest: 4, strength: 3}
    when: here.home != self.owner
    choose:
      troop: >-
        self.owner.pool where it.cost <= dearest and it.move > 0
        and wizard not in it.traits and can_stand(it, here)
    effect: summon(troop, here, self.owner, steps=strength)
  aegis:
    name: Aegis
    text: Every enemy here has -{penalty} firepower, though never below 1, until the battle ends.
    level: 1
    phase: combat
    figures: {penalty: 1}
    effect: grant { firepower -= penalty; firepower at least 1 } to enemies for battle
  crusade:
    name: Crusade
    text: Your side's blocks here have +{bonus} firepower until the battle ends.
    level: 3
    phase: combat
    figures: {bonus: 2}
    effect: grant { firepower += bonus } to friends for battle
