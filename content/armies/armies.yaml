format: 1
pack:
  id: armies
  name: The seven armies
  version: "1"
  text: All seven armies. Figures not marked as published are this project's design.
  requires: [amazons, barbarians, dwarves, elves, feudals, orcs, undead]
