format: 1
pack:
  id: elves
  name: Elves
  version: "1"
  requires: [core]
  text: >-
    The Elves and their spells. A unit's `published` lists its figures from the published game; all
    other figures are this project's design.

armies:
  elves:
    name: Elves
    colour: "#2e8b45"
    text: Archers of the deep woods, who see the enemy first and carry the forest with them.
    blocks:
      spellsinger: 1
      tree_hall: 1
      glade_guard: 2
      sprite: 1
      bladedancer: 1
      ranger: 1
      oak_warden: 1

units:
  spellsinger:
    name: Spellsinger
    text: The Elves' wizard, who sees far and knows the hidden paths.
    steps: 4
    combat: A+1
    move: 2
    cost: 2
    traits: [wizard, woodfolk]
    spells: [starfire, foresight, forest_path, wildwood, song_of_renewal, arrow_storm]
    published: [steps, combat, cost]  # Of the rating, only the A+.
  tree_hall:
    name: Tree Hall
    text: The Elves' castle, at its best in a forest.
    steps: 4
    combat: B3
    move: 0
    cost: 2
    traits: [castle, woodfolk]
    published: [cost]
  glade_guard:
    name: Glade Guard
    text: Cheap bows that slip through the trees and shoot first.
    steps: 4
    combat: A1
    move: 2
    cost: 1
    traits: [woodfolk]
  sprite:
    name: Sprite
    text: No fighter, but no river or picket stops it.
    steps: 4
    combat: D1
    move: 2
    cost: 1
    traits: [flyer]
  bladedancer:
    name: Bladedancer
    text: Quick swords, and deadly under the leaves.
    steps: 4
    combat: A2
    move: 2
    cost: 2
    traits: [woodfolk]
  ranger:
    name: Ranger
    text: An archer who shoots first, and picks the target.
    steps: 3
    combat: A2
    move: 3
    cost: 4
    traits: [woodfolk, marksman]
    published: [steps, combat, cost]
  oak_warden:
    name: Oak Warden
    text: An old tree, slow to anger and very heavy.
    steps: 4
    combat: C5
    move: 2
    cost: 4
    traits: [woodfolk]

traits:
  marksman:
    name: Marksman
    text: >-
      May `snipe`: fire at an enemy that it chooses.
    actions:
      snipe:
        name: Snipe
        text: Fire at one enemy, which takes all the hits. Spare hits are lost.
        phase: combat
        choose: {foe: enemies}
        effect: strike(dice=self.dice, firepower=self.firepower, target=foe)

spells:
  starfire:
    name: Starfire
    text: Roll {rolls} dice at firepower {power} against an enemy that you choose.
    level: 1
    phase: combat
    figures: {rolls: 4, power: 3}
    choose: {foe: enemies}
    effect: strike(dice=rolls, firepower=power, target=foe)
  foresight:
    name: Foresight
    text: >-
      For this turn you see every enemy block within {reach} hexes, and your side's blocks here have
      +{bonus} firepower in the first round of battle.
    level: 1
    phase: move
    figures: {reach: 3, bonus: 1}
    effect: |
      scout(blocks where distance(here, it.hex) <= reach, self.owner, lasts=turn)
      grant { firepower += bonus if round == 1 } to friends for turn
  forest_path:
    name: Forest Path
    text: >-
      Send one of your blocks here, not a castle, to a forest within {reach} hexes that holds no
      enemy. Unless it is the caster, it may still move.
    level: 1
    phase: move
    figures: {reach: 3}
    choose:
      friend: friends where it.owner == self.owner and castle not in it.traits
      glade: hexes(within=reach) where it != here and it.terrain == forest
    effect: teleport(friend, glade)
  wildwood:
    name: Wildwood
    text: >-
      A clear, swamp or desert hex at range {reach} or less becomes forest for good. Not one of your
      home cities, nor a hex with more than {crowd} blocks.
    level: 1
    phase: move
    figures: {reach: 1, crowd: 4}
    choose:
      ground: >-
        hexes(within=reach) where it.terrain in [clear, swamp, desert]
        and it.home != self.owner and count(it.blocks) <= crowd
    effect: set_terrain(ground, forest)
  song_of_renewal:
    name: Song of Renewal
    text: >-
      Each block of your side here, wizards aside, regains {gain} of its steps.
    level: 2
    phase: combat
    figures: {gain: 2}
    effect: heal(friends where wizard not in it.traits, gain)
  arrow_storm:
    name: Arrow Storm
    text: Roll {rolls} dice at firepower {power}.
    level: 3
    phase: combat
    figures: {rolls: 12, power: 3}
    effect: strike(dice=rolls, firepower=power)
