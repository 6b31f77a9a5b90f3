# Where two traits set one value, the later one here wins.
format: 1

traits:
  aquatic:
    role_weight: 50
    text: Moves only through sea and coast, and crosses rivers. Never sails, and bars all ships.
    effects: |
      enters = terrain in [sea, coast]
      stands = terrain in [sea, coast]
      crosses = true if hexside == river
      sails = false
      blocks_voyages = true
  woodfolk:
    text: Does not stop in forest, and has +1 firepower there.
    effects: |
      enters = true if terrain == forest
      stands = true if terrain == forest
      stops = false if terrain == forest
      firepower += 1 if terrain == forest
  amphibian:
    text: Does not stop in swamp, and has +1 firepower there. Crosses rivers.
    effects: |
      enters = true if terrain == swamp
      stands = true if terrain == swamp
      stops = false if terrain == swamp
      firepower += 1 if terrain == swamp
      crosses = true if hexside == river
  nomad:
    text: Does not stop in desert, and has +1 firepower there.
    effects: |
      enters = true if terrain == desert
      stands = true if terrain == desert
      stops = false if terrain == desert
      firepower += 1 if terrain == desert
  mountainfolk:
    text: Enters mountains without stopping, and has +1 firepower there. Crosses ridges.
    effects: |
      enters = true if terrain == mountain
      stands = true if terrain == mountain
      stops = false if terrain == mountain
      firepower += 1 if terrain == mountain
      crosses = true if hexside == ridge
  hero:
    role_weight: 15
    text: >-
      Has one step and does not count for stacking. Enters mountains, crosses rivers and ridges,
      and no terrain stops it.
    effects: |
      max_steps = 1
      stacks = false
      enters = true if terrain == mountain
      stands = true if terrain == mountain
      crosses = true if hexside in [river, ridge]
      stops = false
  flyer:
    role_weight: 4
    text: >-
      Crosses any terrain, hexside or enemy without stopping, but cannot end on the sea. May
      retreat its full move to a friendly hex.
    effects: |
      enters = true
      crosses = true
      stops = false
      move_cost = 1
      stands = true if terrain in [clear, forest, swamp, desert, mountain]
      passes_enemies = true
      retreat_range = self.move
  castle:
    role_weight: 30
    text: Never moves. Spells cannot move or rout it, nor touch its last step.
    effects: |
      forbid move, sail, retreat, regroup as block.castle "a castle never moves"
      movable = false
      spell_proof = true if self.steps == 1
  wizard:
    role_weight: 15
    text: Is always rated +, and may dispel. Once gone, it is out of the game.
    effects: |
      plus = true
      dispels = true
      returns_to_pool = false
  cleric:
    role_weight: 4
    text: Casts rituals as a wizard casts spells, but cannot dispel, and can be rebuilt.
  haven:
    text: The port that it stands in handles one more block a turn.
    effects: capacity += 1
  chaos:
    role_weight: 3
    text: Any army may field it. May go berserk, and can never choose an enemy block as a target.
    effects: |
      any_army = true
      forbid cast, act, choose as block.chaos "a chaos block cannot choose an enemy as a target"
        if any(targets where opposed(self, it))
          and block == self
    actions:
      berserk:
        text: Fire with twice the dice, and then lose a step.
        phase: combat
        rule: combat.berserk
        effect: |
          strike(dice=2 * self.dice, firepower=self.firepower)
          then { lose_steps(self, 1) }
  werebeast:
    text: Chaos that has -1 firepower at new moon, though never below 1, and +2 at full moon.
    includes: [chaos]
    effects: |
      firepower -= 1 if moon == new
      firepower at least 1 if moon == new
      firepower += 2 if moon == full
