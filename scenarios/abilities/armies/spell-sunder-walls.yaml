# It can be aimed only at a castle, which takes every hit.
format: 1
name: Sunder Walls
packs: [dwarves, ../../rules/drill.yaml]
content:
  patch:
    spells:
      sunder_walls: {level: 1, figures: {rolls: 4, power: 4}}
    units:
      adept: {spells: [sunder_walls]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      fort: {unit: keep, at: B1, steps: 3}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - refuse: cast mage sunder_walls guard
            because: magic.target
          - cast mage sunder_walls fort roll 1 4 5 6
    expect:
      - fort.steps == 1 and guard.steps == 4
