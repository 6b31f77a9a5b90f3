format: 1
pack:
  id: orcs
  name: Orcs
  version: "1"
  requires: [core]
  text: >-
    The Orcs and their spells. A unit's `published` lists its figures from the published game; all
    other figures are this project's design.

armies:
  orcs:
    name: Orcs
    colour: "#e07b1a"
    text: A horde that wins by numbers, and spends its goblins freely.
    blocks:
      warlock: 1
      war_camp: 1
      goblin: 3
      orc: 1
      troll: 1
      boar_rider: 1

units:
  warlock:
    name: Warlock
    text: The Orcs' wizard, nearly as dangerous to its friends as to its enemies.
    steps: 4
    combat: A+1
    move: 2
    cost: 2
    traits: [wizard]
    spells: [black_fire, blood_rite, war_drums, goblin_spawn, bloodlust, brimstone]
    published: [steps, combat, cost]  # Of the rating, only the A+.
  war_camp:
    name: War Camp
    text: The Orcs' castle, a ring of stakes and bonfires.
    steps: 4
    combat: C3
    move: 0
    cost: 2
    traits: [castle]
    published: [cost]
  goblin:
    name: Goblin
    text: Cheap foot, and brave in a crowd.
    steps: 4
    combat: C1
    move: 2
    cost: 1
    traits: [mob]
    published: [steps, cost]
  orc:
    name: Orc
    text: Slow to swing, but it hits hard.
    steps: 4
    combat: C3
    move: 2
    cost: 2
    published: [cost]
  troll:
    name: Troll
    text: Comes down from the peaks, and will not stay wounded.
    steps: 3
    combat: B4
    move: 2
    cost: 4
    traits: [mountainfolk, regeneration]
    published: [steps]  # Known only to be 3 or more.
  boar_rider:
    name: Boar Rider
    text: Heavy cavalry that crashes straight through a forest.
    steps: 4
    combat: B3
    move: 3
    cost: 4
    traits: [woodfolk]

traits:
  mob:
    name: Mob
    text: Has +{bonus} to its dice when its side has more blocks in the battle than the enemy.
    figures: {bonus: 2}
    effects: dice += bonus if any(enemies) and count(friends) > count(enemies)
  regeneration:
    name: Regeneration
    text: >-
      After each battle that its side wins, it regains {gain} of its steps.
    figures: {gain: 1}
    effects: |
      on battle_end if self.owner in winners { heal(self, gain) }

spells:
  black_fire:
    name: Black Fire
    text: Roll {rolls} dice at firepower {power}.
    level: 1
    phase: combat
    figures: {rolls: 5, power: 2}
    effect: strike(dice=rolls, firepower=power)
  blood_rite:
    name: Blood Rite
    text: >-
      Another of your blocks here that has at least {toll} steps loses that many, even its last.
      Roll {rolls} dice at firepower {power}.
    level: 2
    phase: combat
    figures: {toll: 2, rolls: 8, power: 4}
    choose:
      victim: friends where it != self and it.owner == self.owner and it.steps >= toll
    effect: |
      lose_steps(victim, toll)
      strike(dice=rolls, firepower=power)
  war_drums:
    name: War Drums
    text: >-
      This turn, while the caster is on the map, {abreast} of your blocks may attack or retreat
      across any one hexside.
    level: 1
    phase: move
    figures: {abreast: 4}
    effect: |
      grant { anywhere hexside_limit at least abreast if player == self.owner } to self for turn
  goblin_spawn:
    name: Goblin Spawn
    text: >-
      A Goblin of strength {strength} joins the caster, from your pool or, if none is there,
      conjured. Not in your home cities.
    level: 1
    phase: move
    figures: {strength: 1}
    when: here.home != self.owner and can_stand(goblin, here)
    effect: |
      if goblin in self.owner.pool { summon(goblin, here, self.owner, steps=strength) }
      else { conjure(goblin, here, self.owner, steps=strength) }
  bloodlust:
    name: Bloodlust
    text: >-
      Only when you attack. Your side's other blocks here have +{bonus} to their dice until the
      battle ends.
    level: 1
    phase: combat
    figures: {bonus: 2}
    when: self.camp == attacker
    effect: grant { dice += bonus } to (friends where it != self) for battle
  brimstone:
    name: Brimstone
    text: >-
      Roll {rolls} dice at firepower {power} against the enemy, and then {stray} against your side's
      other blocks.
    level: 3
    phase: combat
    figures: {rolls: 8, stray: 2, power: 4}
    effect: |
      strike(dice=rolls, firepower=power)
      strike(dice=stray, firepower=power, target=friends where it != self)
