# magic.dispel, magic.cost: the caster has paid its last step and gone, yet its spell can be dispelled. No 6 stops
# a level 4 spell.
format: 1
name: Too late for the caster
packs: [core, drill.yaml]
content:
  spells:
    doom: {name: Doom, level: 4, phase: combat, effect: "strike(dice=1, firepower=6)"}
  units:
    archmage: {name: Archmage, steps: 4, combat: A+1, move: 2, cost: 2, traits: [wizard], spells: [doom]}
map:
  grid: |
    . . .
players:
  red:
    blocks:
      elder: {unit: archmage, at: A1}
  blue:
    blocks:
      rival: {unit: adept, at: B1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move elder B1
    combat:
      - at: B1
        round 1:
          - cast elder doom roll 6
          - dispel rival roll 6
    expect:
      elder: eliminated
      rival: {at: B1, steps: 2}
