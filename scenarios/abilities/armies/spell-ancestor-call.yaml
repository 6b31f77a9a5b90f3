# The ancestor fights, and is gone when the battle ends.
format: 1
name: Ancestor Call
packs: [barbarians, ../../rules/drill.yaml]
content:
  patch:
    spells:
      ancestor_call: {level: 2, figures: {strength: 3}}
    units:
      adept: {spells: [ancestor_call]}
      ancestor: {steps: 4, combat: B2}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1, steps: 2}
      reserve: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage ancestor_call
        round 2:
          - fire red-ancestor-1 roll 1 2 6
    expect:
      - guard.eliminated and count(red.blocks) == 1
