format: 1
pack:
  id: patterns
  name: Patterns
  version: "1"
  text: >-
    Spells and traits to make by giving figures, with no effect language. Each writes its own card
    text. No game has a pattern itself.
