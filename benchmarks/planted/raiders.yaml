# Two blocks and an item are too cheap, and two blocks too dear.
format: 1
pack: {id: raiders, requires: [armies]}
units:
  berserker: {steps: 4, combat: B4, move: 2, cost: 1, traits: [fury]}
  slinger: {steps: 3, combat: A2, move: 3, cost: 1}
  thrall: {steps: 4, combat: C1, move: 2, cost: 4}
  rock_troll: {steps: 4, combat: C3, move: 2, cost: 9, traits: [mountainfolk]}
artifacts:
  war_axe: {kind: weapon, steps: 4, combat: B5, cost: 1}
sets:
  raiders:
    blocks:
      orcs: {berserker: 1, slinger: 1, thrall: 1, rock_troll: 1, war_axe: 1}
