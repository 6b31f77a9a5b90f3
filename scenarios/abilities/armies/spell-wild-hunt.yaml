# The levy's three steps give three dice; the caster's give none.
format: 1
name: Wild Hunt
packs: [amazons, ../../rules/drill.yaml]
content:
  patch:
    spells:
      wild_hunt: {level: 3, figures: {power: 3}}
    units:
      adept: {spells: [wild_hunt]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      grunt: {unit: levy, at: A1, steps: 3}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
      - move grunt B1
    combat:
      - at: B1
        round 1:
          - cast mage wild_hunt roll 1 3 4
    expect:
      - guard.steps == 2
