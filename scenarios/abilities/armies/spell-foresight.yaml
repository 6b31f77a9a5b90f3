# Red sees three hexes out. The levy hits on a 2 in the first round only.
format: 1
name: Foresight
packs: [elves, ../../rules/drill.yaml]
content:
  patch:
    spells:
      foresight: {level: 1, figures: {reach: 3, bonus: 1}}
    units:
      adept: {spells: [foresight]}
map:
  grid: . . . . .
players:
  red:
    blocks:
      mage: {unit: adept, at: A1}
      grunt: {unit: levy, at: A1}
  blue:
    blocks:
      guard: {unit: levy, at: B1}
      near: {unit: bowman, at: D1}
      far: {unit: rider, at: E1}
unscripted: pass
script:
  - turn: 1
    first: red
    move:
      - expect: not sees(red, near)
      - cast mage foresight
      - expect: sees(red, near) and not sees(red, far)
      - move grunt B1
    combat:
      - at: B1
        round 1:
          - fire grunt roll 2 2 3 6
        round 2:
          - fire grunt roll 2 2 3 6
    expect:
      - guard.steps == 2
