# It routs a block at full strength, and cannot be aimed at a castle.
format: 1
name: Terror
packs: [undead, ../../rules/drill.yaml]
content:
  patch:
    spells:
      terror: {level: 2}
    units:
      adept: {spells: [terror]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      fort: {unit: keep, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - refuse: cast mage terror fort
            because: magic.target
          - cast mage terror guard
    expect:
      - guard.hex == C1 and guard.steps == 4
