# The field is swamp for the battle, so the amphibian hits on a 3. The rain lasts one round.
format: 1
name: Monsoon
packs: [amazons, ../../rules/drill.yaml]
content:
  patch:
    spells:
      monsoon: {level: 2, figures: {soaked: 1}}
    units:
      adept: {spells: [monsoon]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      wader: {unit: newt, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
      - move wader B1
    combat:
      - at: B1
        round 1:
          - cast mage monsoon
          - expect: B1.terrain == swamp and guard.firepower == guard.unit.firepower - 1
          - fire wader roll 3 3 4
        round 2:
          - expect: B1.terrain == swamp and guard.firepower == guard.unit.firepower
    expect:
      - guard.steps == 2 and B1.terrain == clear
