# The clerics' rituals. Every figure is this project's own.
format: 1

spells:
  laying_on_hands:
    text: A wounded block on your side here regains {mended} steps. It may not be a caster.
    level: 2
    phase: move
    figures: {mended: 2}
    # Casters that healed each other could pass steps round for ever.
    choose: {patient: friends where it.steps < it.max_steps and not any(it.spells)}
    effect: heal(patient, mended)
  moonlit_path:
    text: Another of your blocks here has +{bonus} move this turn, if it can move at all.
    level: 1
    phase: move
    figures: {bonus: 2}
    choose: {traveller: friends where it != self and it.owner == player and it.move > 0}
    effect: grant { move += bonus } to traveller for turn
  silver_arrows:
    text: Roll {shots} dice at firepower {power}, or at {moonlit} when the moon is full.
    level: 1
    phase: combat
    figures: {shots: 4, power: 2, moonlit: 5}
    effect: strike(dice=shots, firepower=if moon == full then moonlit else power)
  read_the_bones:
    text: See the enemy blocks in one hex up to {reach} away, until the end of the next turn.
    level: 1
    phase: move
    figures: {reach: 3}
    choose: {spot: "hexes(within=reach) where hostile(it, player)"}
    effect: scout(spot.blocks, player, lasts=next_turn)
  death_vow:
    text: >-
      One block on your side has +{bonus} firepower for the rest of the battle. It cannot choose to
      retreat before round {release}.
    level: 2
    phase: combat
    figures: {bonus: 2, release: 4}
    choose: {sworn: friends}
    effect: |
      grant {
        firepower += bonus
        retreat_round at least release
      } to sworn for battle
  reforge:
    text: An artifact that your side carries here regains {mended} steps.
    level: 1
    phase: move
    figures: {mended: 2}
    choose: {bearer: friends where it.artifact != none}
    effect: charge(bearer.artifact, mended)
  anvil_ward:
    text: For the rest of the battle, spells cannot hit, drain or rout the blocks on your side.
    level: 1
    phase: combat
    effect: grant { spell_proof = true } to friends for battle
  grasping_roots:
    text: >-
      One enemy block has -{penalty} firepower for the rest of the battle, or -{wooded} in
      forest, though never less than 1.
    level: 1
    phase: combat
    figures: {penalty: 2, wooded: 3}
    choose: {foe: enemies}
    effect: |
      grant {
        firepower -= if terrain == forest then wooded else penalty
        firepower at least 1
      } to foe for battle
  alms:
    text: The cleric's city gains {gift} gold. It must be yours, and an enemy's home city.
    level: 1
    phase: move
    figures: {gift: 3}
    when: here.controller == player and here.home in player.enemies
    effect: give_gold(here, gift)
  evil_eye:
    text: For the rest of the battle one enemy block acts as a D, and rolls {penalty} die fewer.
    level: 1
    phase: combat
    figures: {penalty: 1}
    choose: {foe: enemies}
    effect: |
      grant {
        rank at least 8
        dice -= penalty
      } to foe for battle
  toadstool_brew:
    text: Your side's blocks here are chaos for the rest of the battle, and so may go berserk.
    level: 1
    phase: combat
    effect: grant chaos to friends for battle
  wasting_curse:
    text: >-
      One enemy block loses {decay} step as each round of this battle ends, though never its last.
    level: 1
    phase: combat
    figures: {decay: 1}
    choose: {foe: enemies}
    effect: |
      grant { on round_end { lose_steps(self, min(decay, self.steps - 1)) } } to foe for battle
