format: 1
pack:
  id: amazons
  name: Amazons
  version: "1"
  requires: [core]
  text: >-
    The Amazons and their spells. A unit's `published` lists its figures from the published game;
    all other figures are this project's design.

armies:
  amazons:
    name: Amazons
    colour: "#c8372d"
    text: Swift hunters of the rivers and marshes, who choose their ground and their prey.
    blocks:
      enchantress: 1
      stockade: 1
      javelineer: 2
      tracker: 1
      shieldmaiden: 1
      huntress: 1
      war_chariot: 1

units:
  enchantress:
    name: Enchantress
    text: The Amazons' wizard. She hastens the march and brings the rains.
    steps: 4
    combat: A+1
    move: 2
    cost: 2
    traits: [wizard, amphibian]
    spells: [spear_rain, fleet_foot, healing_spring, marked_prey, monsoon, wild_hunt]
    published: [steps, combat, cost]  # Of the rating, only the A+.
  stockade:
    name: Stockade
    text: The Amazons' castle, built on stilts and at its best in a swamp.
    steps: 4
    combat: C3
    move: 0
    cost: 2
    traits: [castle, amphibian]
    published: [cost]
  javelineer:
    name: Javelineer
    text: Cheap foot that wades any river.
    steps: 4
    combat: C1
    move: 2
    cost: 1
    traits: [amphibian]
  tracker:
    name: Tracker
    text: A cheap runner, for reaching an empty city first.
    steps: 4
    combat: B1
    move: 3
    cost: 1
  shieldmaiden:
    name: Shieldmaiden
    text: The steady heart of the line.
    steps: 4
    combat: B2
    move: 2
    cost: 2
    traits: [amphibian]
  huntress:
    name: Huntress
    text: An archer who shoots early, and shoots again as she leaves.
    steps: 4
    combat: A2
    move: 3
    cost: 4
    traits: [amphibian, skirmisher]
  war_chariot:
    name: War Chariot
    text: Fast and hard-hitting, and hard to get away from.
    steps: 4
    combat: B3
    move: 3
    cost: 4
    traits: [outflanker]

traits:
  skirmisher:
    name: Skirmisher
    text: >-
      From round {earliest}, may `harry`: fire and retreat in one turn.
    figures: {earliest: 2}
    actions:
      harry:
        name: Harry
        text: Fire, and then retreat if any enemy is left. With no way out, the block is lost.
        phase: combat
        when: round >= earliest
        effect: |
          strike(dice=self.dice, firepower=self.firepower)
          then { if any(enemies) { rout(self) } }
  outflanker:
    name: Outflanker
    text: Pins {held} defenders.
    figures: {held: 2}
    effects: pins = held

spells:
  spear_rain:
    name: Spear Rain
    text: Roll {rolls} dice at firepower {power}.
    level: 1
    phase: combat
    figures: {rolls: 4, power: 3}
    effect: strike(dice=rolls, firepower=power)
  fleet_foot:
    name: Fleet Foot
    text: >-
      This turn, the other blocks of your side here have +{bonus} move, and no terrain stops them. A
      block with no move gains none.
    level: 2
    phase: move
    figures: {bonus: 1}
    effect: |
      for friend in friends where friend != self and friend.move > 0 {
        grant { move += bonus; stops = false } to friend for turn
      }
  healing_spring:
    name: Healing Spring
    text: A wounded friend here, not a wizard, regains {gain} steps. Not in your home cities.
    level: 1
    phase: move
    figures: {gain: 2}
    when: here.home != self.owner
    choose:
      friend: friends where it.steps < it.max_steps and wizard not in it.traits
    effect: heal(friend, gain)
  marked_prey:
    name: Marked Prey
    text: Roll {rolls} dice at firepower {power} against an enemy that you choose.
    level: 2
    phase: combat
    figures: {rolls: 4, power: 4}
    choose: {foe: enemies}
    effect: strike(dice=rolls, firepower=power, target=foe)
  monsoon:
    name: Monsoon
    text: >-
      This round, enemies that are not amphibians have -{soaked} firepower. A clear, forest or
      desert battlefield also becomes swamp until the battle ends, so amphibians fight better and
      retreat is slow.
    level: 1
    phase: combat
    figures: {soaked: 1}
    effect: |
      grant { firepower -= soaked } to (enemies where amphibian not in it.traits) for round
      if here.terrain in [clear, forest, desert] { set_terrain(here, swamp, lasts=battle) }
  wild_hunt:
    name: Wild Hunt
    text: Roll a die at firepower {power} for each step of your side's other blocks here.
    level: 3
    phase: combat
    figures: {power: 3}
    effect: strike(dice=total(friends where it != self, by=it.steps), firepower=power)
