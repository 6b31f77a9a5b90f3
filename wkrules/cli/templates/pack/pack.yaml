# Every YAML file in this folder is part of the pack, except the scenarios that test it.
format: 1
pack:
  id: {{id}}
  name: {{title}}
  version: "1"
  text: A small army of the hills.
  requires: [core]  # The packs that it builds on; `wkrules list packs` shows them.

traits:
  fierce:
    text: Has +{bonus} firepower when it attacks.
    figures: {bonus: 1}  # Named once, for both the text and the effect.
    effects: firepower += bonus if self.camp == attacker

spells:
  rockfall:
    text: Roll {stones} dice at firepower {weight} against an enemy that you choose.
    level: 1  # The steps that it costs the caster.
    phase: combat
    figures: {stones: 3, weight: 3}
    choose: {foe: enemies}
    effect: strike(dice=stones, firepower=weight, target=foe)

units:
  # B2 acts after A and before C. It rolls a die for each step, and hits on 1 or 2.
  # `cost` is the gold for one step.
  clansman: {steps: 4, combat: B2, move: 2, cost: 3, traits: [fierce]}
  shepherd: {steps: 4, combat: C1, move: 2, cost: 1}
  stone_seer: {steps: 4, combat: A+1, move: 2, cost: 2, traits: [wizard], spells: [rockfall]}

armies:
  hill_clans:  # A player fields it with `army: hill_clans`.
    colour: "#7b4397"
    blocks: {stone_seer: 1, clansman: 3, shepherd: 4}

# To change another pack's entry for everyone, require that pack and patch it:
# patch:
#   terrain:
#     forest: {stacking: 3}
