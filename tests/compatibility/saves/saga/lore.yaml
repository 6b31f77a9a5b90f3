format: 1
pack: {id: lore, requires: [core]}
armies:
  militia: {blocks: {pikeman: 4}}
units:
  pikeman: {name: Pikeman, steps: 4, combat: B2, move: 2, cost: 1}
artifacts:
  axe: {kind: weapon, steps: 3, combat: A4}
cards: {omen: {}}
decks:
  fate: {cards: {omen: 4}}
variables:
  fame: {start: 0}
  scars: {per: block}
