# The step taken from the archer repays the caster.
format: 1
name: Life Drain
packs: [undead, ../../rules/drill.yaml]
content:
  patch:
    spells:
      life_drain: {level: 1, figures: {toll: 1}}
    units:
      adept: {spells: [life_drain]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      archer: {unit: bowman, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
    combat:
      - at: B1
        round 1:
          - cast mage life_drain archer
    expect:
      - archer.steps == 2 and mage.steps == 4
