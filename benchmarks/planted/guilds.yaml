# Three blocks and a spell are far too cheap, and one block far too dear.
format: 1
pack: {id: guilds, requires: [armies]}
units:
  outrider: {steps: 4, combat: B3, move: 4, cost: 1}
  taxman: {steps: 2, combat: C2, move: 2, cost: 1, effects: income += 2}
  surgeon:
    steps: 3
    combat: C2
    move: 2
    cost: 1
    effects: |
      on round_end { heal(lowest(friends where it.steps < it.max_steps, by=it.steps), 1) }
  porter: {steps: 4, combat: B1, move: 2, cost: 5}
  alchemist: {steps: 3, combat: B1, move: 2, cost: 2, traits: [cleric], spells: [firestorm]}
spells:
  firestorm: {level: 1, phase: combat, effect: "strike(dice=9, firepower=4)"}
sets:
  guilds:
    blocks:
      dwarves: {outrider: 1, taxman: 1, surgeon: 1, porter: 1, alchemist: 1}
