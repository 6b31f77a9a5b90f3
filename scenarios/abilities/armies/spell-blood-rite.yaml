# Two of the levy's steps buy five dice at firepower 4.
format: 1
name: Blood Rite
packs: [orcs, ../../rules/drill.yaml]
content:
  patch:
    spells:
      blood_rite: {level: 1, figures: {toll: 2, rolls: 5, power: 4}}
    units:
      adept: {spells: [blood_rite]}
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
          - cast mage blood_rite grunt roll 1 4 4 5 6
    expect:
      - guard.steps == 1 and grunt.steps == 2 and mage.steps == 3
