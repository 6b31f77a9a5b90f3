# A rout leaves it where it stands.
format: 1
name: Fearless
packs: [undead, ../../rules/drill.yaml]
content:
  patch:
    units:
      spearman: {traits: [fearless]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: sorcerer, at: A1}
  blue:
    blocks:
      guard: {unit: spearman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage dread guard
    expect:
      - guard.hex == B1
