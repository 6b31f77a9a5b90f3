format: 1
packs: [core, lore.yaml]
rules: {turns: 1}
map: {grid: . . ., cities: {A1: {value: 1, home: red}}}
players:
  red:
    blocks: {hero: {unit: pikeman, at: A1}, doomed: {unit: pikeman, at: A1}}
    artifacts: {biter: {artifact: axe, carrier: hero}}
  blue: {army: militia, blocks: {foe: {unit: pikeman, at: C1}}}
special_rules:
  war:
    effects: |
      on turn_end {
        eliminate(doomed); grant flyer to hero for good
        fame = 5; hero.scars = 2; draw(red, fate)
      }
