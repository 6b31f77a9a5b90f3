format: 1
pack:
  id: dwarves
  name: Dwarves
  version: "1"
  requires: [core]
  text: >-
    The Dwarves and their spells. A unit's `published` lists its figures from the published game;
    all other figures are this project's design.

armies:
  dwarves:
    name: Dwarves
    colour: "#7d838a"
    text: Miners and engineers, who come by ways that others cannot and bring down walls.
    blocks:
      runesmith: 1
      stronghold: 1
      miner: 2
      quarreller: 1
      axeman: 1
      bombard: 1
      ironguard: 1

units:
  runesmith:
    name: Runesmith
    text: The Dwarves' wizard, a master of stone.
    steps: 4
    combat: A+1
    move: 2
    cost: 2
    traits: [wizard, mountainfolk]
    spells: [sunder_walls, rockslide, stone_bridge, battle_rune, deep_road, earthquake]
    published: [steps, combat, cost]  # Of the rating, only the A+.
  stronghold:
    name: Stronghold
    text: The Dwarves' castle, at its best in the mountains.
    steps: 4
    combat: C3
    move: 0
    cost: 2
    traits: [castle, mountainfolk]
    published: [cost]
  miner:
    name: Miner
    text: Cheap foot that crosses peaks and ridges, and digs under walls.
    steps: 4
    combat: C1
    move: 2
    cost: 1
    traits: [mountainfolk, siege_engine]
  quarreller:
    name: Quarreller
    text: A cheap crossbow, quicker than the picks.
    steps: 4
    combat: B1
    move: 2
    cost: 1
    traits: [mountainfolk]
  axeman:
    name: Axeman
    text: The backbone of the clan.
    steps: 4
    combat: B2
    move: 2
    cost: 2
    traits: [mountainfolk]
  bombard:
    name: Bombard
    text: A great gun for breaking castles. It needs a road in the mountains.
    steps: 3
    combat: B4
    move: 2
    cost: 4
    traits: [siege_engine]
  ironguard:
    name: Ironguard
    text: Slow to swing, sure to hit, and deaf to magic.
    steps: 4
    combat: C4
    move: 2
    cost: 4
    traits: [mountainfolk, runemail]

traits:
  siege_engine:
    name: Siege Engine
    text: Has +{bonus} firepower in a battle against a castle.
    figures: {bonus: 1}
    # Only once the battle is revealed, or its rating would give a hidden castle away.
    effects: firepower += bonus if battle == here and any(enemies where castle in it.traits)
  runemail:
    name: Runemail
    text: Spells cannot hit, drain or rout it. Their hits go to the next block.
    effects: spell_proof = true

spells:
  sunder_walls:
    name: Sunder Walls
    text: Roll {rolls} dice at firepower {power} against an enemy castle.
    level: 1
    phase: combat
    figures: {rolls: 4, power: 4}
    choose:
      foe: enemies where castle in it.traits
    effect: strike(dice=rolls, firepower=power, target=foe)
  rockslide:
    name: Rockslide
    text: Only in mountains. Roll {rolls} dice at firepower {power}.
    level: 1
    phase: combat
    figures: {rolls: 5, power: 4}
    when: here.terrain == mountain
    effect: strike(dice=rolls, firepower=power)
  stone_bridge:
    name: Stone Bridge
    text: >-
      Bridge every river on the sides of one hex at range {reach} or less, for good. Anyone may use
      the bridges.
    level: 1
    phase: move
    figures: {reach: 1}
    choose:
      bank: >-
        hexes(within=reach) where river in [hexside_between(it, far) for far in it.neighbours]
    effect: set_hexside(bank, bank.neighbours where hexside_between(bank, it) == river, bridge)
  battle_rune:
    name: Battle Rune
    text: Another block of your side has +{bonus} firepower until the battle ends.
    level: 1
    phase: combat
    figures: {bonus: 2}
    choose:
      friend: friends where it != self
    effect: grant { firepower += bonus } to friend for battle
  deep_road:
    name: Deep Road
    text: >-
      All your blocks here but castles tunnel to a hex within {reach} hexes that is in or beside
      mountains and holds no enemy. All but the caster may still move.
    level: 2
    phase: move
    figures: {reach: 3}
    choose:
      exit: >-
        hexes(within=reach) where it != here and it.terrain != sea
        and mountain in [near.terrain for near in hexes(within=1, of=it)]
    effect: teleport(friends where it.owner == self.owner and castle not in it.traits, exit)
  earthquake:
    name: Earthquake
    text: Roll {rolls} dice at firepower {power}. Flyers take none of the hits.
    level: 3
    phase: combat
    figures: {rolls: 8, power: 4}
    effect: strike(dice=rolls, firepower=power, target=enemies where flyer not in it.traits)
