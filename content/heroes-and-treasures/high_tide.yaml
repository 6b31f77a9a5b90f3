format: 1
pack:
  id: high_tide
  name: High Tide
  version: "1"
  requires: [catalogue]
  text: >-
    A Heroes & Treasures set for maps with coasts: ships for every army, and havens.
    Its proportions are published; the choice of blocks is this project's own.

sets:
  high_tide:
    name: High Tide
    blocks:
      amazons: {war_canoes: 1, stilt_village: 1, hydra: 1}
      barbarians: {dragon_ship: 1, yeti: 1, saddlebags: 1}
      dwarves: {ironclad: 1, sea_gate: 1, chimera: 1}
      elves: {swan_ship: 1, beacon_quay: 1, horn_of_dread: 1}
      feudals: {carrack: 1, merchant_wharf: 1, imp_swarm: 1}
      orcs: {raft_raiders: 1, pirate_den: 1, wererats: 1}
      undead: {ghost_ship: 1, carrion_crows: 1, kraken: 1}
