format: 1
name: The Fens
text: >-
  Have Maud on the far side, the two eastern columns, when the fourth turn ends. Only the blocks
  that are there with her go on.
packs: [./escort.yaml]
rules: {turns: 4}
map:
  grid: |
    . s s . .
     . . s . .
    . s . s .
  regions: {far_side: D1..E3}
players:
  escort:
    blocks:
      maud: {unit: knight, at: A2}
  band:
    blocks:
      lurkers: {unit: goblin, at: C2}
      waders: {unit: goblin, at: D1, steps: 3}
objectives:
  captain_falls: {text: Maud must live., for: escort, lose: maud.eliminated}
  across:
    text: Maud is on the far side at the end.
    for: escort
    win: maud.hex in far_side
    check: game_end
  mired:
    text: Maud is still in the fens at the end.
    for: band
    win: not maud.hex in far_side
    check: game_end
