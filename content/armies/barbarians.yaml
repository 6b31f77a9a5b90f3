format: 1
pack:
  id: barbarians
  name: Barbarians
  version: "1"
  requires: [core]
  text: >-
    The Barbarians and their spells. A unit's `published` lists its figures from the published game;
    all other figures are this project's design.

armies:
  barbarians:
    name: Barbarians
    colour: "#2f62b8"
    text: Raiders of the wastes, who fight best on the attack and live on other people's gold.
    blocks:
      shaman: 1
      hill_fort: 1
      tribesman: 2
      slinger: 1
      raider: 1
      horse_archer: 1
      berserker: 1

units:
  shaman:
    name: Shaman
    text: The Barbarians' wizard, who calls on the sky and the ancestors.
    steps: 4
    combat: A+1
    move: 2
    cost: 2
    traits: [wizard, nomad]
    spells: [war_cry, thunderclap, tribute, blood_oath, ancestor_call, chain_lightning]
    published: [steps, combat, cost]  # Of the rating, only the A+.
  hill_fort:
    name: Hill Fort
    text: >-
      The Barbarians' castle: somewhere to keep the loot.
    steps: 4
    combat: C3
    move: 0
    cost: 2
    traits: [castle, nomad]
    published: [cost]
  tribesman:
    name: Tribesman
    text: Cheap foot, at home in the desert.
    steps: 4
    combat: C1
    move: 2
    cost: 1
    traits: [nomad]
  slinger:
    name: Slinger
    text: Cheap foot that gets its blow in early.
    steps: 4
    combat: B1
    move: 2
    cost: 1
  raider:
    name: Raider
    text: Finds gold in every city that it takes.
    steps: 4
    combat: B2
    move: 2
    cost: 2
    traits: [nomad, plunderer]
  horse_archer:
    name: Horse Archer
    text: Rides further than any other troop, and shoots first.
    steps: 3
    combat: A2
    move: 4
    cost: 4
    traits: [nomad]
  berserker:
    name: Berserker
    text: Terrible in the attack, and wasted on a wall.
    steps: 4
    combat: B3
    move: 2
    cost: 4
    traits: [fury]
  ancestor:
    name: Ancestor
    text: A dead chief, back for one more battle. Only Ancestor Call brings one.
    steps: 4
    combat: B2
    move: 2
    cost: 2
    traits: [flyer]

traits:
  fury:
    name: Fury
    text: Has +{bonus} to its dice when it attacks.
    figures: {bonus: 2}
    effects: dice += bonus if self.camp == attacker
  plunderer:
    name: Plunderer
    text: When it helps to take a city from an enemy, that city gains {loot} gold.
    figures: {loot: 1}
    effects: |
      on capture if player == self.owner and former != none { give_gold(hex, loot) }

spells:
  war_cry:
    name: War Cry
    text: Your side's blocks here have +{bonus} firepower for this round.
    level: 1
    phase: combat
    figures: {bonus: 2}
    effect: grant { firepower += bonus } to friends for round
  thunderclap:
    name: Thunderclap
    text: Rout an enemy that has no more than {weak} steps and is not a castle.
    level: 1
    phase: combat
    figures: {weak: 2}
    choose:
      foe: enemies where it.steps <= weak and castle not in it.traits
    effect: rout(foe)
  tribute:
    name: Tribute
    text: >-
      Take up to {loot} gold from an enemy city within {reach} hexes. It goes to your city nearest
      the caster.
    level: 1
    phase: move
    figures: {loot: 4, reach: 3}
    when: any(self.owner.cities)
    choose:
      victim: hexes(within=reach) where it.gold > 0 and it.controller in self.owner.enemies
    effect: |
      let hoard = lowest(self.owner.cities, by=distance(here, it))
      give_gold(hoard, take_gold(victim, loot))
  blood_oath:
    name: Blood Oath
    text: >-
      For this turn, your side's blocks here have +{bonus} firepower, and Fury if they lack it.
    level: 1
    phase: move
    figures: {bonus: 1}
    effect: |
      grant fury to friends for turn
      grant { firepower += bonus } to friends for turn
  ancestor_call:
    name: Ancestor Call
    text: An Ancestor of {strength} steps fights for you until the battle ends.
    level: 2
    phase: combat
    figures: {strength: 3}
    when: can_stand(ancestor, here)
    effect: conjure(ancestor, here, self.owner, steps=strength, lasts=battle)
  chain_lightning:
    name: Chain Lightning
    text: Roll {rolls} dice at firepower {power} against each enemy here.
    level: 3
    phase: combat
    figures: {rolls: 3, power: 3}
    effect: |
      for foe in enemies { strike(dice=rolls, firepower=power, target=foe) }
