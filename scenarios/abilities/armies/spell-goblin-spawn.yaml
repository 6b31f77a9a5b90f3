# A goblin comes from the pool, but not to a home city. With the pool empty, one is conjured.
format: 1
name: Goblin Spawn
packs: [orcs, ../../rules/drill.yaml]
content:
  patch:
    spells:
      goblin_spawn: {level: 1, figures: {strength: 4}}
    units:
      adept: {spells: [goblin_spawn]}
      goblin: {steps: 4}
map:
  grid: . . .
  cities: {B1: {value: 1, home: red}}
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      idler: {unit: adept, at: B1}
    pool: {goblin: 1}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: cast idler goblin_spawn
        because: magic.when
      - cast mage goblin_spawn
    expect:
      - {red-goblin-1: {at: A1, steps: 4}}
      - goblin not in red.pool
  - turn: 2
    first: red
    move:
      - cast mage goblin_spawn
    expect:
      - count(A1.blocks where it.unit == goblin and it.steps == 4) == 2
      - count(A1.blocks where it.conjured) == 1
