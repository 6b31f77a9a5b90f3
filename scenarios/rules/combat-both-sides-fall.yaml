# combat.berserk, control.city: a berserk block that spends its last step still lands its hits. The empty city
# goes home.
format: 1
name: Nobody left
packs: [core, drill.yaml]
map:
  grid: |
    . . .
  cities:
    B1: {value: 2, home: green}
players:
  red:
    blocks:
      ogre: {unit: brute, at: A1, steps: 1}
      reserve: {unit: levy, at: A1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
  green:
    blocks:
      farmer: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move ogre B1
    combat:
      - at: B1
        round 1:
          - berserk ogre roll 1 6
    expect:
      ogre: eliminated
      picket: eliminated
      B1: {control: green, gold: 2}
