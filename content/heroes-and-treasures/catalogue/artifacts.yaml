# Weapons and items. Only the magic sword's rating is published.
format: 1

artifacts:
  magic_sword:
    text: A fine blade for a poor fighter. If its carrier falls, anyone may take it.
    kind: weapon
    steps: 3
    combat: B3
    cost: 2
    lost: captured
    published: [combat]
  yew_longbow:
    text: Lets any block shoot first. It breaks when its carrier falls.
    kind: weapon
    steps: 2
    combat: A2
    cost: 1
    lost: destroyed
  doom_hammer:
    text: Seldom misses, but strikes last. If its carrier falls, anyone may take it.
    kind: weapon
    steps: 2
    combat: D5
    cost: 2
    lost: captured
  thirsting_axe:
    text: >-
      A wielder that fires and scores a hit regains {draught} step. If its carrier falls, anyone
      may take it.
    kind: weapon
    steps: 3
    combat: C3
    cost: 2
    lost: captured
    figures: {draught: 1}
    effects: |
      on fire if self.wielding and hits > 0 { heal(self, draught) }

  ember_wand:
    text: Spend it a dart at a time, or all in one storm. It burns when its carrier falls.
    kind: item
    steps: 3
    cost: 4
    lost: destroyed
    spells: [ember_dart, ember_storm]
  horn_of_dread:
    text: Sends a weakened enemy running. If its carrier falls, anyone may take it.
    kind: item
    steps: 2
    cost: 2
    lost: captured
    spells: [dread_blast]
  healing_chalice:
    text: Heals in the thick of battle. If its carrier falls, anyone may take it.
    kind: item
    steps: 2
    cost: 2
    lost: captured
    spells: [draught_of_life]
  seven_league_boots:
    text: Its carrier has +{bonus} move, if it can move at all. If it falls, anyone may take them.
    kind: item
    steps: 1
    cost: 2
    lost: captured
    figures: {bonus: 1}
    effects: move += bonus if self.unit.move > 0

spells:
  ember_dart:
    text: Roll {shots} dice at firepower {power} against one enemy block.
    level: 1
    phase: combat
    figures: {shots: 4, power: 4}
    choose: {foe: enemies}
    effect: strike(dice=shots, firepower=power, target=foe)
  ember_storm:
    text: Roll {shots} dice at firepower {power}.
    level: 3
    phase: combat
    figures: {shots: 10, power: 4}
    effect: strike(dice=shots, firepower=power)
  dread_blast:
    text: Rout one enemy block that has {nerve} steps or fewer.
    level: 1
    phase: combat
    figures: {nerve: 3}
    choose: {foe: enemies where it.steps <= nerve}
    effect: rout(foe)
  draught_of_life:
    text: One block on your side regains {mended} steps.
    level: 1
    phase: combat
    figures: {mended: 2}
    choose: {patient: friends where it.steps < it.max_steps}
    effect: heal(patient, mended)
