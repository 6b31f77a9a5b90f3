# Both troops regain a step, and the wizard does not.
format: 1
name: Song of Renewal
packs: [elves, ../../rules/drill.yaml]
content:
  patch:
    spells:
      song_of_renewal: {level: 2, figures: {gain: 1}}
    units:
      adept: {spells: [song_of_renewal]}
map:
  grid: . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      grunt: {unit: levy, at: B1, steps: 1}
      archer: {unit: bowman, at: B1, steps: 2}
  blue:
    blocks:
      guard: {unit: levy, at: C1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - move mage B1
      - move guard B1
    combat:
      - at: B1
        round 1:
          - cast mage song_of_renewal
    expect:
      - grunt.steps == 2 and archer.steps == 3 and mage.steps == 2
