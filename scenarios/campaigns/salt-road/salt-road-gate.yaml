format: 1
name: The Gate
text: >-
  The orcs have got to Highmarket first, and hold its gate. Take it within five turns. With a renown
  of 2 or more, the town's militia comes out to help on turn 2.
packs: [./escort.yaml]
rules: {turns: 5}
map:
  grid: |
    . . f . .
     . . . . .
    . f . . .
  cities:
    A2: {name: Last Inn, value: 2, home: escort, gold: 4}
    D2: {name: Highmarket Gate, value: 3, home: band}
  regions: {camp: A1..A3}
players:
  escort:
    blocks:
      maud: {unit: knight, at: A2}
      militia: {unit: yeoman, waiting: true}
  band:
    blocks:
      gatecrashers: {unit: orc, at: D2}
      howlers: {unit: goblin, at: D2}
      doorward: {unit: troll, at: D2}
      laggards: {unit: goblin, at: E1, steps: 3}
special_rules:
  friends_in_town:
    text: With a renown of 2 or more, the militia appears at E3 on turn 2.
    effects: on turn_start if turn == 2 and renown >= 2 { place(militia, E3) }
objectives:
  captain_falls: {text: Maud must live., for: escort, lose: maud.eliminated}
  gate_taken: {text: Hold the gate as a turn ends., for: escort, win: D2.controller == escort, check: turn_end}
