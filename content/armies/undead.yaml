format: 1
pack:
  id: undead
  name: Undead
  version: "1"
  requires: [core]
  text: >-
    The Undead and their spells. A unit's `published` lists its figures from the published game; all
    other figures are this project's design.

armies:
  undead:
    name: Undead
    colour: "#26232b"
    text: The restless dead, who wear the living down and make good their losses as they fight.
    blocks:
      necromancer: 1
      crypt: 1
      skeleton: 2
      zombie: 1
      ghoul: 1
      vampire: 1
      barrow_king: 1

units:
  necromancer:
    name: Necromancer
    text: The Undead's wizard, who feeds on the enemy and raises the fallen.
    steps: 4
    combat: A+1
    move: 2
    cost: 2
    traits: [wizard]
    spells: [life_drain, wither, raise_dead, ghost_march, terror, plague]
    published: [steps, combat, cost]  # Of the rating, only the A+.
  crypt:
    name: Crypt
    text: The Undead's castle. Its garrison never sleeps.
    steps: 4
    combat: C3
    move: 0
    cost: 2
    traits: [castle]
    published: [cost]
  skeleton:
    name: Skeleton
    text: Cheap foot that does not know how to run.
    steps: 4
    combat: C1
    move: 2
    cost: 1
    traits: [fearless]
  zombie:
    name: Zombie
    text: Strong for its price, if it ever arrives.
    steps: 4
    combat: D2
    move: 1
    cost: 1
  ghoul:
    name: Ghoul
    text: Creeps out of rivers and bogs.
    steps: 4
    combat: B2
    move: 2
    cost: 2
    traits: [amphibian]
  vampire:
    name: Vampire
    text: Flies over the lines, and heals as it bites.
    steps: 4
    combat: B2
    move: 3
    cost: 4
    traits: [flyer, blood_drinker]
  barrow_king:
    name: Barrow King
    text: An ancient lord whose blade seldom misses.
    steps: 4
    combat: C4
    move: 2
    cost: 4
    traits: [fearless]

traits:
  fearless:
    name: Fearless
    text: >-
      Cannot be routed or moved by magic, so a spell's hit on its last step does nothing. It may
      still retreat by choice.
    effects: movable = false
  blood_drinker:
    name: Blood Drinker
    text: >-
      When it fires and scores any hit, it regains {gain} of its steps.
    figures: {gain: 1}
    effects: |
      on fire if hits > 0 { heal(self, gain) }

spells:
  life_drain:
    name: Life Drain
    text: >-
      An enemy that you choose loses {toll} of its steps, with no roll. The caster, if it
      lives, regains as many.
    level: 1
    phase: combat
    figures: {toll: 1}
    choose: {foe: enemies}
    effect: drain(foe, toll)
  wither:
    name: Wither
    text: >-
      An enemy that you choose has -{penalty} firepower, though never below 1, until the battle
      ends. It also loses {toll} of its steps, with no roll.
    level: 1
    phase: combat
    figures: {penalty: 2, toll: 1}
    choose: {foe: enemies}
    effect: |
      grant { firepower -= penalty; firepower at least 1 } to foe for battle
      lose_steps(foe, toll)
  raise_dead:
    name: Raise Dead
    text: A Skeleton from your pool joins the battle with {strength} steps, and stays afterwards.
    level: 1
    phase: combat
    figures: {strength: 4}
    when: skeleton in self.owner.pool and can_stand(skeleton, here)
    effect: summon(skeleton, here, self.owner, steps=strength)
  ghost_march:
    name: Ghost March
    text: >-
      This turn, your side's other blocks here are flyers with +{bonus} move. Not aquatics, nor
      blocks with no move.
    level: 1
    phase: move
    figures: {bonus: 1}
    effect: |
      let troops = friends where it != self and it.move > 0
      for friend in troops where aquatic not in friend.traits {
        grant flyer to friend for turn
        grant { move += bonus } to friend for turn
      }
  terror:
    name: Terror
    text: Rout any enemy but a castle.
    level: 2
    phase: combat
    choose:
      foe: enemies where castle not in it.traits
    effect: rout(foe)
  plague:
    name: Plague
    text: >-
      Every enemy here loses {toll} of its steps, with no roll. Then roll {rolls} dice at firepower
      {power}.
    level: 3
    phase: combat
    figures: {toll: 1, rolls: 4, power: 3}
    effect: |
      lose_steps(enemies, toll)
      strike(dice=rolls, firepower=power)
