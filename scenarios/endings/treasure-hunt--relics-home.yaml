# Two heroes dig up a relic each, one at the second try, and carry them home.
format: 1
extends: treasure-hunt
content:
  patch:
    units:
      deadeye: {steps: 1, combat: A3, move: 3, cost: 4}
unscripted: pass
script:
  - turn: 1
    first: green
    move:
      - move ilwen C2 C3 B4
      - move taran D2 E3 E4
  - turn: 2
    first: green
    move:
      - move ilwen A4
      - dig ilwen roll 4
      - move taran F4
      - dig taran roll 3
  - turn: 3
    first: green
    move:
      - move ilwen B3 B2
      - dig taran roll 3
      - move taran E4 E3
  - turn: 4
    first: green
    move:
      - move ilwen C1 D1
      - move taran D2 D1
    expect:
      - winner: green
      - ending == "relics_home"
