# artifact.weapon, regroup.hex, build.city: orders are refused by their own rules even when the player has nothing
# legal to do.
format: 1
name: Empty hands
packs: [core, drill.yaml]
map:
  grid: |
    . ~
     . .
players:
  red:
    blocks:
      raider: {unit: levy, at: A1, steps: 1}
  blue:
    blocks:
      tower: {unit: keep, at: A2}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move raider A2
      - refuse: move tower B2
        because: block.castle
    combat:
      - at: A2
        round 1:
          - refuse: wield tower
            because: artifact.weapon
          - refuse: wield raider
            because: artifact.weapon
          - refuse: retreat tower B2
            because: block.castle
          - fire tower roll 1 6 6 6
        regroup:
          - refuse: regroup tower B2
            because: block.castle
    build:
      - refuse: build tower
        because: build.city
    expect:
      winner: blue
