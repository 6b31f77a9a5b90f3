# Four pieces are far too cheap, and one far too dear.
format: 1
pack: {id: warlords, requires: [armies]}
units:
  ogre: {steps: 4, combat: A4, move: 2, cost: 1}
  wyvern: {steps: 4, combat: B3, move: 3, cost: 1, traits: [flyer]}
  herald:
    steps: 1
    combat: C1
    move: 2
    cost: 1
    traits: [hero]
    effects: nearby firepower += 1 if block in friends
  pikeman: {steps: 4, combat: C2, move: 2, cost: 7}
artifacts:
  sun_blade: {kind: weapon, steps: 3, combat: A5, cost: 1}
sets:
  warlords:
    blocks:
      elves: {ogre: 1, wyvern: 1, herald: 1, pikeman: 1, sun_blade: 1}
