# The levy hits on a 2 in this round, and not in the next.
format: 1
name: War Cry
packs: [barbarians, ../../rules/drill.yaml]
content:
  patch:
    spells:
      war_cry: {level: 1, figures: {bonus: 1}}
    units:
      adept: {spells: [war_cry]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      grunt: {unit: levy, at: A1}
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
          - cast mage war_cry
          - fire grunt roll 2 2 3 6
        round 2:
          - fire grunt roll 2 2 3 6
    expect:
      - guard.steps == 2
