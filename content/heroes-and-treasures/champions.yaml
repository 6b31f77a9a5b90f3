format: 1
pack:
  id: champions
  name: Champions
  version: "1"
  requires: [catalogue]
  text: >-
    A Heroes & Treasures set for war on land, with a hero for every army.
    Its proportions are published; the choice of blocks is this project's own.

sets:
  champions:
    name: Champions
    blocks:
      amazons: {war_queen: 1, hunting_cats: 1, manticore: 1}
      barbarians: {giant_slayer: 1, woolly_rhino: 1, werebear: 1}
      dwarves: {shield_thane: 1, goat_riders: 1, strongbox: 1}
      elves: {deadeye: 1, stag_riders: 1, chimera: 1}
      feudals: {standard_bearer: 1, siege_tower: 1, magic_sword: 1}
      orcs: {taskmaster: 1, scorpion_riders: 1, minotaur: 1}
      undead: {reaper: 1, tomb_guard: 1, cyclops: 1}
