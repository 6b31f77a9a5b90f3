format: 1
pack:
  id: salt-road
  name: The Salt Road
  version: "1"
  text: What all the chapters of The Salt Road share.
  requires: [feudals, orcs, catalogue]
variables:
  renown: {name: Renown, text: "Orcs slain, in all the chapters so far.", start: 0}
special_rules:
  renown_of_arms:
    name: Renown of arms
    text: Each block of the orcs that falls adds 1 to the escort's renown.
    effects: on elimination if block.unit.army == orcs { renown += 1 }
