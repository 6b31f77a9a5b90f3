# What `wkrules booster` draws from. Each `draw` is published: 14 army creatures, 4 chaos,
# 1 werebeast, 1 artifact and 1 treasure. The number by a block is how many are in the bag.
format: 1

boosters:
  standard:
    name: Heroes & Treasures
    text: A set of 21 blocks, three for each army.
    draw: 2
    blocks:
      amazons: {war_queen: 1, moon_priestess: 1, war_canoes: 1, hunting_cats: 1, stilt_village: 1}
      barbarians: {giant_slayer: 1, bone_seer: 1, dragon_ship: 1, woolly_rhino: 1, yeti: 1}
      dwarves: {shield_thane: 1, forge_priest: 1, ironclad: 1, sea_gate: 1, goat_riders: 1}
      elves: {deadeye: 1, grove_keeper: 1, swan_ship: 1, beacon_quay: 1, stag_riders: 1}
      feudals: {standard_bearer: 1, abbot: 1, carrack: 1, merchant_wharf: 1, siege_tower: 1}
      orcs: {taskmaster: 1, witch_doctor: 1, raft_raiders: 1, pirate_den: 1, scorpion_riders: 1}
      undead: {reaper: 1, grave_priest: 1, ghost_ship: 1, tomb_guard: 1, carrion_crows: 1}
    shared:
      chaos:
        draw: 4
        blocks:
          chimera: 1
          imp_swarm: 1
          hydra: 1
          basilisk: 1
          minotaur: 1
          manticore: 1
          cyclops: 1
          kraken: 1
      werebeast:
        draw: 1
        blocks: {werewolf: 1, werebear: 1, wererats: 1}
      artifact:
        draw: 1
        blocks:
          magic_sword: 1
          yew_longbow: 1
          doom_hammer: 1
          thirsting_axe: 1
          ember_wand: 1
          horn_of_dread: 1
          healing_chalice: 1
          seven_league_boots: 1
      treasure:
        draw: 1
        blocks: {saddlebags: 1, strongbox: 1, fairy_purse: 1}
