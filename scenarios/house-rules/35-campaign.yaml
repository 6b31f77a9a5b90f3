format: 1
# The escort loses the ford, and crosses the fens with what it has left.
extends: the-salt-road
chapters:
  ford:
    unscripted: pass
    script:
      - turn: 1
        first: escort
        move: [move maud C2 D2]
        combat:
          - at: D2
            round 1: [fire maud roll 1 1 6 6, fire pickets roll 1]
            round 2: [fire maud roll 1 6 6]
        expect: [{pickets: eliminated, maud: {steps: 3}}, renown == 1]
      - turn: 4
        expect: {winner: band}
  fens:  # Maud lives, so the lost ford leads here.
    unscripted: pass
    script:
      - turn: 1
        first: escort
        move:
          - expect: [{maud: {at: A2, steps: 3}, oathblade: {carrier: maud}}, renown == 1]
          - move maud B2 C3 D3
      - turn: 4
        expect: {winner: escort}
  gate:  # Only Maud reached the far side.
    script:
      - turn: 1
        expect: ["escort.blocks == [maud]", {oathblade: {carrier: maud}}]
