format: 1
name: The Ford
text: Orcs hold the only ford. Take Wadeby, on the far bank, within four turns.
packs: [./escort.yaml]
rules: {turns: 4}
map:
  grid: |
    . f . . .
     . . . . f
    f . . . .
  cities:
    A2: {name: Saltings, value: 1, home: escort}
    E2: {name: Wadeby, value: 2, home: band}
  hexsides: {C1-D1: river, C2-D1: river, C2-D2: bridge, C2-D3: river, C3-D3: river}
players:
  escort:
    blocks:
      maud: {unit: knight, at: B2}
      bows: {unit: longbowman, at: B2}
      guards: {unit: man_at_arms, at: B2}
      wardens: {unit: yeoman, at: A2}
      carters: {unit: peasant, at: A2}
    artifacts:
      oathblade: {artifact: magic_sword, carrier: maud}
  band:
    blocks:
      pickets: {unit: goblin, at: D2, steps: 3}
      brutes: {unit: orc, at: E2}
      runts: {unit: goblin, at: E2}
objectives:
  captain_falls: {text: Maud must live., for: escort, lose: maud.eliminated}
  ford_taken: {text: Hold Wadeby as a turn ends., for: escort, win: E2.controller == escort, check: turn_end}
