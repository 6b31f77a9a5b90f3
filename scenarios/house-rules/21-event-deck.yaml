format: 1
name: Event cards are drawn without repeats
packs: [../rules/drill.yaml, event-deck]
map:
  grid: c c c c
  cities:
    A1: {value: 1, home: red, port: true}
    C1: {value: 1, home: red, port: true}
    D1: {value: 1, home: blue}
players:
  red:
    blocks:
      lancer: {unit: rider, at: A1}
  blue: {}
script:
  - turn: 1
    start: [roll 2]
    move:
      - refuse: move lancer C1
    expect: omen == mud
  - turn: 2
    start: [roll 2]  # The second of the three that are left.
    move:
      - {refuse: sail lancer C1, because: deck.gales}
      - move lancer C1
  - turn: 3
    start: [roll 2]
    expect: {A1: {gold: 4}}
  - turn: 4
    expect: omen == calm and not any(deck)
