# The cleric gives two steps for two of a friend's, but cannot heal a caster.
format: 1
name: Laying on hands
packs: [catalogue, ../../rules/drill.yaml]
content:
  patch:
    spells:
      laying_on_hands: {level: 2, figures: {mended: 2}}
    units:
      priest: {spells: [laying_on_hands]}
map:
  grid: . . .
players:
  red:
    blocks:
      monk: {unit: priest, at: A1}
      grunt: {unit: levy, at: A1, steps: 1}
      mage: {unit: adept, at: A1, steps: 1}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - refuse: cast monk laying_on_hands mage
        because: magic.target
      - cast monk laying_on_hands grunt
    expect: {grunt: {steps: 3}, monk: {steps: 1}}
