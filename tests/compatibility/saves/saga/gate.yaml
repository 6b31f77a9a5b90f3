format: 1
packs: [core, lore.yaml]
rules: {turns: 2}
map: {grid: . ., cities: {A1: {value: 1, home: red}}}
players:
  red: {}
  blue: {army: militia, blocks: {foe: {unit: pikeman, at: B1}}}
