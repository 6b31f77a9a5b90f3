format: 1
content:
  units:
    pikeman: &步兵 {steps: 4, combat: B2, move: 2, cost: 2}
    bowman: {<<: *步兵, steps: 3, combat: A2}
map: {grid: . .}
players:
  red: {blocks: {vanguard: {unit: pikeman, at: A1}}}
  blue: {blocks: {watch: {unit: bowman, at: B1}}}
