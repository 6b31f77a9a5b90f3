format: 1
pack:
  id: old_rites
  name: Old Rites
  version: "1"
  requires: [catalogue]
  text: >-
    A Heroes & Treasures set with a cleric for every army.
    Its proportions are published; the choice of blocks is this project's own.

sets:
  old_rites:
    name: Old Rites
    blocks:
      amazons: {moon_priestess: 1, hunting_cats: 1, werewolf: 1}
      barbarians: {bone_seer: 1, yeti: 1, minotaur: 1}
      dwarves: {forge_priest: 1, goat_riders: 1, ember_wand: 1}
      elves: {grove_keeper: 1, stag_riders: 1, hydra: 1}
      feudals: {abbot: 1, siege_tower: 1, fairy_purse: 1}
      orcs: {witch_doctor: 1, scorpion_riders: 1, imp_swarm: 1}
      undead: {grave_priest: 1, carrion_crows: 1, basilisk: 1}
