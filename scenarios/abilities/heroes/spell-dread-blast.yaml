# It routs a block of 2 steps, and cannot be aimed at a stronger one.
format: 1
name: Dread blast
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      dread_blast: {level: 1, figures: {nerve: 2}}
    units:
      priest: {spells: [dread_blast]}
map:
  grid: . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      picket: {unit: levy, at: B1, steps: 2}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move monk B1]
    combat:
      - at: B1
        round 1:
          - refuse: cast monk dread_blast guard
            because: magic.target
          - cast monk dread_blast picket
          - retreat picket C1
    expect: {picket: {at: C1, steps: 2}}
