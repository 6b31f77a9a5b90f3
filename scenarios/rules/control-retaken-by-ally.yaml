# control.city, build.city: a city retaken by its home player's ally goes to the home player, and the ally cannot
# build there.
format: 1
name: Handed back
packs: [core, drill.yaml]
map:
  grid: |
    . . .
  cities:
    B1: {value: 2, home: green}
players:
  red:
    team: west
    blocks:
      lancer: {unit: rider, at: A1, steps: 2}
  green:
    team: west
    blocks:
      farmer: {unit: levy, at: C1}
    pool: {levy: 1}
  blue:
    blocks:
      picket: {unit: levy, at: B1, steps: 1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move lancer B1
    combat:
      - at: B1
        round 1:
          - fire lancer roll 1 6
    build:
      - refuse: build lancer
        because: build.city
      - recruit levy B1 as militia
    expect:
      B1: {control: green, gold: 1}
      militia: {owner: green}
      winner: west
