# A Heroes & Treasures set. Each block joins the pool of every player who fields its army.
format: 1
pack:
  id: {{id}}
  name: {{title}}
  version: "1"
  requires: [catalogue]  # Ready-made blocks; `wkrules show catalogue` lists them.

# A block of your own, and what makes it special.
traits:
  ambusher:
    text: Has +{bonus} firepower in the first round of a battle.
    figures: {bonus: 2}  # Named once, for both the text and the effect.
    effects: firepower += bonus if round == 1

units:
  # B1 acts after A and before C. It rolls a die for each step, and hits on a 1.
  # `cost` is the gold for one step.
  thorn_stalker: {steps: 3, combat: B1, move: 2, cost: 2, traits: [ambusher]}

# As in a published set, there are 21 blocks, three an army: two creatures of its own, and one of
# 4 chaos blocks, 1 werebeast, 1 artifact and 1 treasure. The numbers say how many of each.
sets:
  {{id}}:
    name: {{title}}
    blocks:
      amazons: {war_queen: 1, war_canoes: 1, hydra: 1}
      barbarians: {bone_seer: 1, yeti: 1, werewolf: 1}
      dwarves: {forge_priest: 1, goat_riders: 1, strongbox: 1}
      elves: {thorn_stalker: 1, stag_riders: 1, chimera: 1}
      feudals: {abbot: 1, siege_tower: 1, magic_sword: 1}
      orcs: {taskmaster: 1, raft_raiders: 1, minotaur: 1}
      undead: {reaper: 1, carrion_crows: 1, basilisk: 1}
