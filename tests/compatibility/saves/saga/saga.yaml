format: 1
name: Saga
packs: [core, lore.yaml]
carry: {survivors: red, variables: [fame, scars], decks: fate}
chapters:
  ford:
    scenario: ford.yaml
    next: [{to: gate, text: Onward.}]
  gate:
    scenario: gate.yaml
    survivors: {red: {at: A1}}
