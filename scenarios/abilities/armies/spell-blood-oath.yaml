# The levy attacks with a fifth die and hits on a 2, and has lost its fury by the next turn.
format: 1
name: Blood Oath
packs: [barbarians, ../../rules/drill.yaml]
content:
  patch:
    spells:
      blood_oath: {level: 1, figures: {bonus: 1}}
    traits:
      fury: {figures: {bonus: 1}}
    units:
      adept: {spells: [blood_oath]}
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
      - cast mage blood_oath
      - move grunt B1
    combat:
      - at: B1
        round 1:
          - fire grunt roll 6 6 6 3 2
    expect:
      - guard.steps == 3
  - turn: 2
    first: red
    move:
      - expect: fury not in grunt.traits and grunt.firepower == 1
