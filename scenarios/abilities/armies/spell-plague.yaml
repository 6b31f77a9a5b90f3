# Each enemy loses a step, and then the dice score one hit more.
format: 1
name: Plague
packs: [undead, ../../rules/drill.yaml]
content:
  patch:
    spells:
      plague: {level: 3, figures: {toll: 1, rolls: 4, power: 3}}
    units:
      adept: {spells: [plague]}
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
          - cast mage plague roll 3 4 5 6
    expect:
      - guard.steps == 2 and archer.steps == 2
