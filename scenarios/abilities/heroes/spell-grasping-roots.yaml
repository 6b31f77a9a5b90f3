# In forest, a B3 is left hitting only on a 1.
format: 1
name: Grasping roots
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      grasping_roots: {level: 1, figures: {penalty: 1, wooded: 2}}
    units:
      priest: {spells: [grasping_roots]}
map:
  grid: . f .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
  blue:
    blocks:
      lancer: {unit: rider, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move: [move monk B1]
    combat:
      - at: B1
        round 1:
          - cast monk grasping_roots lancer
          - fire lancer roll 1 2 3
    expect: {monk: {steps: 1}}
