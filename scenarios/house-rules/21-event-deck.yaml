format: 1
name: Event cards are drawn without repeats
packs: [../rules/drill.yaml, omens]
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
    start: [stack: {omens: [mud, gales, plenty]}]
    move:
      - expect: mud in face_up
      - refuse: move lancer C1
  - turn: 2
    move:
      - {refuse: sail lancer C1, because: deck.gales}
      - move lancer C1
  - turn: 3
    expect: {A1: {gold: 4}}
  - turn: 4
    expect: calm in omens.discards and not any(omens.pile)
