# game.victory: when the last two sides go out together the game is a draw.
format: 1
name: Mutual ruin
packs: [core, drill.yaml]
map:
  grid: |
    . .
players:
  red:
    blocks:
      ogre: {unit: brute, at: A1, steps: 1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move ogre B1
    combat:
      - at: B1
        round 1:
          - berserk ogre roll 1 1
    expect:
      winner: draw
